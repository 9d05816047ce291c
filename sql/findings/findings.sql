-- One row per finding, with its measures, its test and its hardest challenge.
with lowest as (
    select * from {{ ref('finding_challenges') }}
    where adjusted_odds_ratio is not null
    qualify row_number() over (partition by finding_id order by adjusted_odds_ratio, attribute) = 1
),

explanations as (
    select * from {{ ref('finding_challenges') }}
    where explains
    qualify row_number() over (partition by finding_id order by adjusted_odds_ratio, attribute) = 1
)

select
    findings.finding_id,
    findings.rank,
    rules.comparison,
    rules.context_id,
    rules.context,
    rules.length,
    {{ counts_of('rules') }},
    {{ counts_of('rules', rule_measures) }},
    exp(tests.ln_p) as p_value,
    exp(tests.ln_q) as q_value,
    tests.ln_q / ln(10) as log10_q_value,
    findings.parent_id,
    explanations.attribute as explained_by,
    lowest.adjusted_odds_ratio,
    lowest.attribute as adjusted_for
from {{ ref('ranked_findings') }} as findings
inner join {{ ref('rules') }} as rules
    on findings.comparison_id = rules.comparison_id and findings.context_id = rules.context_id
inner join {{ ref('candidates') }} as tests on findings.candidate_id = tests.candidate_id
left join lowest on findings.finding_id = lowest.finding_id
left join explanations on findings.finding_id = explanations.finding_id
order by findings.rank

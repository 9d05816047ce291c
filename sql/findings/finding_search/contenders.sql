-- One row per candidate that may still become a finding, counted on the rows that are unclaimed
-- under its parent. rest_* are the counts of the parent's rows outside the candidate.
{% set critical_p = row('finding_bar').critical_p %}
{% set critical_excess = critical_z(critical_p) | literal %}
with remainders as (
    select
        contenders.comparison_id,
        contenders.parent_context_id,
        contenders.depth,
        contenders.context_id,
        {{ counts_between('contenders', 'shared') }},
        {{ counts_of('contenders', two_by_two, 'rest_') }},
        contenders.penalty,
        case when coalesce(shared.n_context, 0) = 0 then contenders.evidence end as same_evidence
    from {{ latest.contenders }} as contenders
    left join {{ latest.overlaps }} as shared
        on contenders.comparison_id = shared.comparison_id and contenders.context_id = shared.context_id
),

-- A contender that lies wholly inside a winner may yet be its child.
nested as (
    select
        winners.comparison_id,
        winners.context_id as parent_context_id,
        winners.depth + 1 as depth,
        child.context_id,
        {{ counts_of('shared') }},
        {{ counts_between('parent', 'child', two_by_two, 'rest_') }},
        child.penalty,
        null as same_evidence
    from {{ latest.overlaps }} as shared
    inner join {{ latest.contenders }} as contenders
        on shared.comparison_id = contenders.comparison_id and shared.context_id = contenders.context_id
    inner join {{ latest.winners }} as winners
        on contenders.comparison_id = winners.comparison_id and contenders.parent_context_id = winners.parent_context_id
    inner join {{ ref('candidates') }} as child
        on shared.comparison_id = child.comparison_id and shared.context_id = child.context_id
    inner join {{ ref('candidates') }} as parent
        on winners.comparison_id = parent.comparison_id and winners.context_id = parent.context_id
    where shared.n_inside = child.n_context and {{ odds_ratio_excess('child.', 'rest_') }} >= {{ critical_excess }}
),

tested as (
    select
        *,
        case when depth = 0 then {{ ln_fisher_bound() }} end as ln_p,
        case when depth > 0 then {{ odds_ratio_excess('', 'rest_') }} end as excess
    from (select * from remainders union all select * from nested) as everyone
    where {{ is_discriminatory(audit.rules.measure, audit.rules.threshold) }}
)

select
    * exclude (same_evidence, ln_p, excess),
    coalesce(same_evidence, -ln_p - penalty, excess * excess / 2 - penalty) as evidence
from tested
where same_evidence is not null or ln_p <= ln({{ critical_p | literal }}) or excess >= {{ critical_excess }}

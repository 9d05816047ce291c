-- One row per candidate that may still become a finding. Its counts, and its parent's (parent_*),
-- are of the rows that none of the parent's children has claimed.
{% set fixed = ['candidate_id', 'comparison_id', 'context_id', 'bitmap_id', 'penalty'] | prefixed('contenders.') %}
{% set rest = two_by_two | prefixed('rest_') | join(', ') %}
{% set critical_excess = critical_z(row('finding_bar').child_p) | literal %}
with rivals as (
    select
        {{ fixed | join(', ') }},
        contenders.parent_id,
        contenders.depth,
        {{ counts_between('contenders', 'shared') }},
        {% for name in two_by_two %}
        contenders.parent_{{ name }} - winners.{{ name }} as parent_{{ name }},
        {% endfor %}
        case when contenders.depth = 0 and coalesce(shared.n_context, 0) = 0 then contenders.ln_p end as exact_ln_p
    from {{ latest.contenders }} as contenders
    inner join {{ latest.winners }} as winners on contenders.parent_id = winners.parent_id
    left join {{ latest.shared_rows }} as shared on contenders.candidate_id = shared.candidate_id
),

-- A contender that lies wholly inside a winner, and has the higher odds ratio, may be its child.
nested as (
    select
        {{ fixed | join(', ') }},
        winners.candidate_id as parent_id,
        winners.depth + 1 as depth,
        {{ counts_of('contenders') }},
        {{ counts_as('winners', 'parent_') }},
        null as exact_ln_p,
        {{ counts_as('child', 'whole_') }},
        {{ counts_between('parent', 'child', two_by_two, 'rest_') }}
    from {{ latest.contenders }} as contenders
    inner join {{ latest.winners }} as winners on contenders.parent_id = winners.parent_id
    inner join {{ latest.shared_rows }} as shared on contenders.candidate_id = shared.candidate_id
    inner join {{ ref('candidates') }} as child on contenders.candidate_id = child.candidate_id
    inner join {{ ref('candidates') }} as parent on winners.candidate_id = parent.candidate_id
    where shared.n_inside = child.n_context and child.ln_odds_ratio > parent.ln_odds_ratio
    {{ fence() }}
),

everyone as (
    select * from rivals
    union all
    select * exclude ({{ two_by_two | prefixed('whole_') | join(', ') }}, {{ rest }}) from nested
    where {{ odds_ratio_excess('whole_', 'rest_') }} >= {{ critical_excess }}
),

material as (
    select
        {% for name in two_by_two %}
        parent_{{ name }} - {{ name }} as rest_{{ name }},
        {% endfor %}
        *
    from everyone
    where {{ is_discriminatory(audit.rules.measure, audit.rules.threshold) }}
),

tested as (
    select
        * exclude ({{ rest }}),
        coalesce(exact_ln_p, {{ ln_fisher_bound() }}) as ln_p,
        {{ odds_ratio_excess('', 'rest_') }} as excess,
        {{ odds_ratio_gain('', 'parent_') }} as gain
    from material
    {{ fence() }}
)

-- Confounding can set a child apart from the rest of its parent though it hardly differs from the whole.
select
    * exclude (exact_ln_p, excess, gain),
    case when depth = 0 then -ln_p else power(greatest(0, least(excess, gain)), 2) / 2 end - penalty as evidence
from tested
where
    exact_ln_p is not null
    or (ln_p <= ln({{ row('finding_bar').gap_p | literal }}) and (depth = 0 or excess >= {{ critical_excess }}))

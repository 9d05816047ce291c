-- One row per candidate, before any finding has claimed a row. Parent -1 is the whole comparison.
select
    candidates.comparison_id,
    cast(-1 as bigint) as parent_context_id,
    0 as depth,
    candidates.context_id,
    {{ counts_of('candidates') }},
    {{ counts_as('summary', 'parent_') }},
    candidates.penalty,
    candidates.ln_p,
    -candidates.ln_p - candidates.penalty as evidence
from {{ ref('candidates') }} as candidates
inner join {{ ref('group_summary') }} as summary on candidates.comparison_id = summary.comparison_id

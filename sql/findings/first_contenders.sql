-- One row per candidate, before any finding has claimed a row. Its parent is its whole comparison,
-- whose id is negated to tell it from a candidate's.
select
    candidates.candidate_id,
    candidates.comparison_id,
    candidates.context_id,
    candidates.bitmap_id,
    -candidates.comparison_id as parent_id,
    0 as depth,
    {{ counts_of('candidates') }},
    {{ counts_as('summary', 'parent_') }},
    candidates.penalty,
    candidates.ln_p,
    -candidates.ln_p - candidates.penalty as evidence
from {{ ref('candidates') }} as candidates
inner join {{ ref('group_summary') }} as summary on candidates.comparison_id = summary.comparison_id

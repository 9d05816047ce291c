-- The first comparison to repair whose reference was picked from the data.
select comparisons.reference
from {{ ref('comparisons') }} as comparisons
semi join {{ ref('rule_targets') }} as targets on comparisons.comparison_id = targets.comparison_id
where comparisons.n_choices > 1
order by comparisons.comparison_id
limit 1

-- One row per group that yields no comparison.
select k as group_id
from {{ whole_numbers(1, audit.groups | length) }} as group_ids
where k not in (select comparisons.grouping_id from {{ ref('comparisons') }} as comparisons)
order by k

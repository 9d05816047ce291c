-- One row per crossing of groups that yields no comparison.
{% if audit.groupings | length > audit.groups | length %}
select k as grouping_id
from {{ whole_numbers(audit.groups | length + 1, audit.groupings | length) }} as grouping_ids
where k not in (select comparisons.grouping_id from {{ ref('comparisons') }} as comparisons)
order by k
{% endif %}

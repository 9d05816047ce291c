-- One row per comparison: its gap over all workers, and how many of their categories are flagged.
select
    *,
    count(case when category_id > 0 then is_flagged end) over comparison as n_categories,
    count(case when category_id > 0 and is_flagged then 1 end) over comparison as n_flagged
from {{ ref('pay_gaps') }}
window comparison as (partition by comparison_id)
qualify category_id = 0

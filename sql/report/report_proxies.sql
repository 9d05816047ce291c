-- One row per comparison and each of its five strongest proxies, each on another attribute.
select
    *,
    group_correlation > 0 as marks_the_group
from {{ ref('summary_proxies') }}
qualify row_number() over (partition by comparison_id order by rank) <= 5

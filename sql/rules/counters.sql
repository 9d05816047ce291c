-- One row per count that the search carries, which between them serve every comparison.
select
    grouping_id,
    category,
    is_adverse,
    cast(sum(n) as bigint) as largest
from {{ ref('cell_categories') }}
group by all

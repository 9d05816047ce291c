-- One row per frequent item.
select distinct
    attribute_id,
    code,
    item_id,
    n_item,
    attribute,
    value,
    text
from {{ ref('item_leaves') }}

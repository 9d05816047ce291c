-- One row per raw text of a context attribute that isn't missing.
select
    raw_values.attribute_id,
    raw_values.raw,
    value_leaves.leaf,
    value_leaves.number
from {{ ref('raw_values') }} as raw_values
inner join {{ ref('value_leaves') }} as value_leaves
    on raw_values.attribute_id = value_leaves.attribute_id and raw_values.value_key = value_leaves.value_key

-- One row per leaf: the finest thing that a context can say about an attribute.
select distinct
    attribute_id,
    leaf,
    bin,
    label,
    n
from {{ ref('value_leaves') }}

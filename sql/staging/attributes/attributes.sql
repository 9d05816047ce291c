-- One row per context attribute.
select
    attribute_id,
    attribute,
    kind,
    is_ordered,
    is_date
from {{ ref('attribute_kinds') }}
where reason is null

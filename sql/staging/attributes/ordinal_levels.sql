-- One row per level of an attribute that has an `order`.
with levels as (
    {{ literal_rows(audit.levels, {'attribute_id': 'integer', 'number': 'double', 'label': 'varchar'}) }}
)

select
    *,
    {{ value_key('label') }} as value_key
from levels

-- One row per compared source row and item.
{% set ids = rows('matched_columns') | map(attribute='attribute_id') | list %}
with compared as (
    select * from {{ ref('match_rows') }}
    where is_compared
),

long_rows as (
    select
        source.row_position,
        {{ spread(ids or [0]) }} as attribute_id,
        {{ spread(ids | prefixed('source.c') or ['cast(null as varchar)']) }} as raw
    from {{ ref('source_rows') }} as source
    semi join compared on source.row_position = compared.row_position
)

select
    long_rows.row_position,
    items.item_id
from long_rows
inner join {{ ref('raw_values') }} as known
    on long_rows.attribute_id = known.attribute_id and long_rows.raw is not distinct from known.raw
inner join {{ ref('column_items') }} as items
    on known.attribute_id = items.attribute_id and known.value_key is not distinct from items.value_key
{% if audit.matching.description_column %}

union all

select
    compared.row_position,
    items.item_id
from compared
inner join {{ ref('compared_items') }} as items on compared.line_id = items.line_id
{% endif %}

-- One row per item of a frequent context.
with codes as (
    select
        contexts.context_id,
        fields.attribute_id,
        {{ field_of_row('fields', 'contexts.key_', range(row('search_plan').n_key_words)) }} as code
    from {{ ref('context_ids') }} as contexts
    cross join {{ ref('key_fields') }} as fields
)

select
    codes.context_id,
    items.attribute,
    items.value,
    items.item_id
from codes
inner join {{ ref('items') }} as items on codes.attribute_id = items.attribute_id and codes.code = items.code
where codes.code != 0

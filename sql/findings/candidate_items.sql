-- One row per item of a candidate's context. Its `place` among them is 1 for the rarest.
with contexts as (
    select distinct
        bitmap_id,
        context_id,
        length
    from {{ ref('candidates') }}
)

select
    contexts.bitmap_id,
    contexts.length,
    items.item_id,
    dense_rank() over (order by items.item_id) as item_number,
    items.attribute_id,
    items.n_item,
    row_number() over (partition by contexts.bitmap_id order by items.n_item, items.item_id) as place
from contexts
inner join {{ ref('rule_items') }} as rule_items on contexts.context_id = rule_items.context_id
inner join {{ ref('items') }} as items on rule_items.item_id = items.item_id

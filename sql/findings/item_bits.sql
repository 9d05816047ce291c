-- One row per item of a candidate, and word in which some profile has it.
with used as (
    select distinct
        item_id,
        item_number * {{ row('bitmap_size').n_words }} as first_slot
    from {{ ref('candidate_items') }}
)

select
    used.first_slot,
    leaves.word,
    used.first_slot + leaves.word as slot,
    bit_or(leaves.bits) as bits
from used
inner join {{ ref('item_leaves') }} as items on used.item_id = items.item_id
inner join {{ ref('leaf_bits') }} as leaves on items.attribute_id = leaves.attribute_id and items.leaf = leaves.leaf
group by used.first_slot, leaves.word

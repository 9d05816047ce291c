-- One row per item of a candidate, and word in which some profile has it.
select
    items.item_id,
    leaves.word,
    bit_or(leaves.bits) as bits
from {{ ref('item_leaves') }} as items
inner join {{ ref('leaf_bits') }} as leaves on items.attribute_id = leaves.attribute_id and items.leaf = leaves.leaf
where items.item_id in (select wanted.item_id from {{ ref('candidate_items') }} as wanted)
group by items.item_id, leaves.word

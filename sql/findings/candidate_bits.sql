-- One row per candidate context and word in which it holds some profile.
with wanted as (
    select distinct
        context_id,
        length
    from {{ ref('candidates') }}
),

wanted_items as (
    select
        wanted.*,
        items.item_id
    from wanted
    inner join {{ ref('rule_items') }} as items on wanted.context_id = items.context_id
),

item_bits as (
    select
        items.item_id,
        leaves.word,
        bit_or(leaves.bits) as bits
    from {{ ref('item_leaves') }} as items
    inner join {{ ref('leaf_bits') }} as leaves on items.attribute_id = leaves.attribute_id and items.leaf = leaves.leaf
    group by items.item_id, leaves.word
)

select
    wanted_items.context_id,
    item_bits.word,
    bit_and(item_bits.bits) as bits
from wanted_items
inner join item_bits on wanted_items.item_id = item_bits.item_id
group by wanted_items.context_id, wanted_items.length, item_bits.word
having count(*) = wanted_items.length and bit_and(item_bits.bits) != 0

union all

select
    0 as context_id,
    word,
    bit_or(bit) as bits
from {{ ref('profile_bits') }}
group by word
{% for context in rows('named_contexts') %}

union all

select
    {{ context.context_id }} as context_id,
    word,
    bit_or(bit) as bits
from {{ ref('profile_bits') }}
where named_{{ context.id }}
group by word
{% endfor %}

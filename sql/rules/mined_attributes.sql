-- One row per attribute with a frequent item, highest entropy first: taking those first makes
-- the most rows merge early, and the reverse order is several times slower.
with entropies as (
    select
        attribute_id,
        round(ln(sum(n)) - sum(n * ln(n)) / sum(n), 9) as entropy
    from {{ ref('leaves') }}
    group by attribute_id
)

select
    cast(row_number() over (order by entropies.entropy desc, entropies.attribute_id asc) as integer) as position,
    entropies.attribute_id,
    bool_or(item_leaves.code != item_leaves.leaf) as is_nested,
    max(greatest(item_leaves.code, item_leaves.leaf)) as largest
from entropies
inner join {{ ref('item_leaves') }} as item_leaves on entropies.attribute_id = item_leaves.attribute_id
group by entropies.attribute_id, entropies.entropy

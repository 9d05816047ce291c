-- One row per item and item that includes it: itself, a wider one, or none at all (id 0).
select
    narrow.item_id,
    wide.item_id as wider_item_id
from {{ ref('item_leaves') }} as narrow
inner join {{ ref('item_leaves') }} as wide
    on narrow.attribute_id = wide.attribute_id and narrow.leaf = wide.leaf
where narrow.item_id = wide.item_id or narrow.n_leaves < wide.n_leaves
group by narrow.item_id, wide.item_id, narrow.n_leaves
having count(*) = narrow.n_leaves

union all

select
    item_id,
    0 as wider_item_id
from {{ ref('items') }}

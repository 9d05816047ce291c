-- One row per comparison whose open rule can be sharpened: the item that best parts the labelled
-- records in it from the others, by the gain in log likelihood.
with inside as (
    select * from {{ latest.pool }}
    where is_in_rule and length < 3
),

rules as (
    select
        * exclude (row_id, record_id, n, n_labelled),
        sum(n) as n,
        sum(n_labelled) as n_labelled
    from inside
    group by all
),

by_leaf as (
    select
        inside.comparison_id,
        leaves.attribute_id,
        leaves.leaf,
        sum(inside.n) as n,
        sum(inside.n_labelled) as n_labelled
    from {{ ref('described_leaves') }} as leaves
    inner join inside on leaves.row_id = inside.row_id
    group by all
),

by_item as (
    select
        by_leaf.comparison_id,
        items.attribute_id,
        items.item_id,
        sum(by_leaf.n) as n,
        sum(by_leaf.n_labelled) as n_labelled
    from by_leaf
    inner join {{ ref('item_leaves') }} as items
        on by_leaf.attribute_id = items.attribute_id and by_leaf.leaf = items.leaf
    group by all
)

select
    rules.comparison_id,
    rules.rule_number,
    by_item.attribute_id,
    by_item.item_id,
    {{ ln_likelihood('by_item.n_labelled', 'by_item.n') }}
    + {{ ln_likelihood('rules.n_labelled - by_item.n_labelled', 'rules.n - by_item.n') }}
    - {{ ln_likelihood('rules.n_labelled', 'rules.n') }} as gain
from by_item
inner join rules on by_item.comparison_id = rules.comparison_id
where
    by_item.attribute_id not in (rules.first_attribute_id, rules.last_attribute_id)
    and by_item.n_labelled * rules.n > rules.n_labelled * by_item.n
    -- A further item must keep most of what the rule describes.
    and (rules.length = 0 or 3 * by_item.n_labelled >= 2 * rules.n_labelled)
    and gain >= greatest(3, 0.05 * rules.n_labelled)
qualify row_number() over (partition by rules.comparison_id order by round(gain, 6) desc, by_item.item_id asc) = 1

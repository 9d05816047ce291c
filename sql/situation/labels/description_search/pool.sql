-- One row per record that no finished rule covers. A rule that gained no item is finished, and a
-- comparison is done after three rules, or when a new rule finds no first item.
with matching as (
    select
        additions.comparison_id,
        leaves.row_id
    from {{ latest.additions }} as additions
    inner join {{ ref('item_leaves') }} as items on additions.item_id = items.item_id
    inner join {{ ref('described_leaves') }} as leaves
        on items.attribute_id = leaves.attribute_id and items.leaf = leaves.leaf
)

select
    pool.row_id,
    pool.comparison_id,
    pool.record_id,
    pool.n,
    pool.n_labelled,
    pool.rule_number + cast(additions.item_id is null as integer) as rule_number,
    case when additions.item_id is null then 0 else pool.length + 1 end as length,
    case when additions.item_id is null then 0 else pool.last_attribute_id end as first_attribute_id,
    coalesce(additions.attribute_id, 0) as last_attribute_id,
    additions.item_id is null or (pool.is_in_rule and matching.row_id is not null) as is_in_rule
from {{ latest.pool }} as pool
left join {{ latest.additions }} as additions on pool.comparison_id = additions.comparison_id
left join matching on pool.comparison_id = matching.comparison_id and pool.row_id = matching.row_id
where additions.item_id is not null or (pool.length > 0 and pool.rule_number < 3 and not pool.is_in_rule)

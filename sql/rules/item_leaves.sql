-- One row per frequent item and leaf that it includes. An item is a value, a concept or a range of
-- bins. Items are numbered like leaves, so where each item is one leaf, its code is that leaf.
with ranges as (
    select
        low.attribute_id,
        low.bin as first_bin,
        high.bin as last_bin,
        low.lower_label,
        high.upper_label,
        case when low.bin = high.bin then low.only_value end as only_value
    from {{ ref('attribute_bins') }} as low
    inner join {{ ref('attribute_bins') }} as high on low.attribute_id = high.attribute_id
    where
        low.bin = high.bin
        or (
            low.bin < high.bin and low.starts_range and high.ends_range
            and coalesce(low.lower_label, high.upper_label) is not null
        )
),

members as (
    select
        leaves.attribute_id,
        leaves.leaf,
        leaves.n,
        coalesce(
            concepts.concept,
            leaves.label,
            {{ range_label('ranges.only_value', 'ranges.lower_label', 'ranges.upper_label') }}
        ) as value,
        case when ranges.only_value is null then ranges.lower_label end as lower_label,
        case when ranges.only_value is null then ranges.upper_label end as upper_label
    from {{ ref('leaves') }} as leaves
    left join {{ ref('leaf_concepts') }} as concepts
        on leaves.attribute_id = concepts.attribute_id and leaves.leaf = concepts.leaf
    left join ranges
        on leaves.attribute_id = ranges.attribute_id and leaves.bin between ranges.first_bin and ranges.last_bin
),

frequent as (
    select
        *,
        cast(sum(n) over item as bigint) as n_item,
        min(leaf) over item as first_leaf,
        count(*) over item as n_leaves
    from members
    window item as (partition by attribute_id, value)
    qualify n_item >= {{ row('support').min_rows }}
)

select
    frequent.attribute_id,
    cast(dense_rank() over (
        partition by frequent.attribute_id order by frequent.n_item desc, frequent.first_leaf asc, frequent.value asc
    ) as integer) as code,
    frequent.leaf,
    frequent.n_leaves,
    frequent.n_item,
    {{ stable_hash('attributes.attribute || ' ~ separator() ~ ' || frequent.value') }} as item_id,
    attributes.attribute,
    frequent.value,
    coalesce(
        frequent.lower_label || ' < ' || attributes.attribute || ' <= ' || frequent.upper_label,
        attributes.attribute || ' > ' || frequent.lower_label,
        attributes.attribute || ' <= ' || frequent.upper_label,
        attributes.attribute || ' = ' || frequent.value
    ) as text
from frequent
inner join {{ ref('attributes') }} as attributes on frequent.attribute_id = attributes.attribute_id

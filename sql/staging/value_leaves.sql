-- One row per present value of a context attribute. A leaf is a bin or, failing that, the value.
-- Leaves are numbered from the commonest, so an attribute's frequent ones come first.
with placed as (
    select
        attribute_id,
        value_key,
        number,
        bin,
        case when bin is null then coalesce(concept, label) end as label,
        n
    from {{ ref('placed_values') }}
    where
        value_key is not null
        and attribute_id in (select attributes.attribute_id from {{ ref('attributes') }} as attributes)
),

leaves as (
    select
        attribute_id,
        bin,
        label,
        cast(sum(n) as bigint) as n,
        cast(row_number() over (partition by attribute_id order by sum(n) desc, bin asc, label asc) as integer) as leaf
    from placed
    group by attribute_id, bin, label
)

select
    leaves.*,
    placed.value_key,
    placed.number
from placed
inner join leaves
    on
        placed.attribute_id = leaves.attribute_id
        and placed.bin is not distinct from leaves.bin
        and placed.label is not distinct from leaves.label

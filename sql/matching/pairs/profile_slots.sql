-- One row per profile and property that it states, and in slot 0 one per concept that it stands for.
-- Numbers are scaled to [0, 1]: a percentage by 100, and any other by its property's range.
with scaled as (
    select
        item_id,
        role,
        slot,
        scale,
        property,
        concept,
        number / case
            when scale like '_!%' escape '!' then greatest(100, max(number) over (partition by slot, scale))
            else nullif(max(number) over (partition by slot, scale) - min(number) over (partition by slot, scale), 0)
        end as number
    from {{ ref('match_items') }}
    where slot is not null
),

slots as (
    select
        slot,
        cast(row_number() over (order by slot) as integer) as slot_id,
        not bool_or(scale is not null or concept is not null) as is_nominal
    from scaled
    group by slot
),

filled as (
    select
        profile_items.profile_id,
        slots.slot_id,
        slots.is_nominal,
        bit_xor(case when scaled.role != 'missing' then scaled.item_id end) as value_id,
        case when count(*) = 1 then min(scaled.scale) end as scale,
        min(scaled.number) as number,
        min(scaled.property) as attribute,
        min(scaled.concept) as concept
    from {{ ref('profile_items') }} as profile_items
    inner join scaled on profile_items.item_id = scaled.item_id
    inner join slots on scaled.slot = slots.slot
    group by profile_items.profile_id, slots.slot_id, slots.is_nominal

    union all

    select
        profile_id,
        0 as slot_id,
        false as is_nominal,
        null as value_id,
        null as scale,
        null as number,
        attribute,
        concept
    from {{ ref('profile_concepts') }}
)

select
    *,
    count(nullif(slot_id, 0)) over (partition by profile_id) as n_properties
from filled

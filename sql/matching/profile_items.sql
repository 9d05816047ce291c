-- One row per profile and item, as any one of its rows has them.
with examples as (
    select
        profile_id,
        min(row_position) as row_position
    from {{ ref('row_profiles') }}
    group by profile_id
)

select
    examples.profile_id,
    row_items.item_id
from examples
inner join {{ ref('row_items') }} as row_items on examples.row_position = row_items.row_position

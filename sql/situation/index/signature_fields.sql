-- One row per attribute that has nine bits in a signature: one for its code, or for whether its
-- number is missing.
with numbered as (
    select
        attribute_id,
        is_ordered,
        kind = 'taxonomy' as is_taxonomy,
        row_number() over (partition by kind = 'taxonomy' order by attribute_id) - 1 as place
    from {{ ref('situation_attributes') }}
    where has_missing or not is_ordered
)

select
    'signature_' || 2 * (place // 7) + cast(is_taxonomy as integer) as name,
    attribute_id,
    is_ordered,
    is_taxonomy,
    9 * (place % 7) as shift
from numbered

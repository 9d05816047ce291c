-- One row per leaf (0: missing) and word in which some profile has it.
{% set ids = rows('attributes') | map(attribute='attribute_id') | list %}
with long_profiles as (
    select
        word,
        bit,
        {{ spread(ids or [0]) }} as attribute_id,
        {{ spread(ids | prefixed('leaf_') or [0]) }} as leaf
    from {{ ref('profile_bits') }}
)

select
    attribute_id,
    leaf,
    word,
    bit_or(bit) as bits
from long_profiles
group by attribute_id, leaf, word

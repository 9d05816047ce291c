-- One row per leaf (0: missing) and word in which some profile has it.
with long_profiles as (
    select
        profiles.word,
        profiles.bit,
        {{ each_leaf('profiles', rows('attributes')) }}
    from {{ ref('profile_bits') }} as profiles
)

select
    attribute_id,
    leaf,
    word,
    bit_or(bit) as bits
from long_profiles
group by attribute_id, leaf, word

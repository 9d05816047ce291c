-- One row per sided profile and block of nominal properties, with a hash of its values there.
{% set plan = row('block_plan') %}
with numbered as (
    select
        profile_id,
        value_id,
        mod(dense_rank() over (order by slot_id), {{ plan.n_blocks }}) as block_id
    from {{ ref('profile_slots') }}
    where is_nominal and {{ plan.is_selective | literal }}
),

block_keys as (
    select
        profile_id,
        block_id,
        bit_xor(value_id) as block_key
    from numbered
    group by profile_id, block_id
)

select
    profiles.comparison_id,
    profiles.side,
    profiles.held,
    profiles.unknown_words,
    profiles.profile_id,
    blocks.k as block_id,
    coalesce(block_keys.block_key, 0) as block_key
from {{ ref('sided_profiles') }} as profiles
cross join {{ whole_numbers(0, plan.n_blocks - 1) }} as blocks
left join block_keys on profiles.profile_id = block_keys.profile_id and blocks.k = block_keys.block_id

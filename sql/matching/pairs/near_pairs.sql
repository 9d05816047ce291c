-- One row per candidate pair of profiles that reaches `similarity`: (2^-path + the sum of s) / (t + 1),
-- over the t properties that either states. s is 0 where only one of them does.
with candidates as (
    select distinct
        protected_profile,
        reference_profile
    from {{ ref('near_candidates') }}
),

shared_slots as (
    select
        candidates.protected_profile,
        candidates.reference_profile,
        one.slot_id = 0 as is_concept,
        one.n_properties + other.n_properties as n_stated,
        case
            when one.value_id = other.value_id then 1
            when one.scale = other.scale and one.number != other.number then 1 - abs(one.number - other.number)
            else coalesce(paths.closeness, 0)
        end as agreement
    from candidates
    inner join {{ ref('profile_slots') }} as one on candidates.protected_profile = one.profile_id
    inner join {{ ref('profile_slots') }} as other
        on candidates.reference_profile = other.profile_id and one.slot_id = other.slot_id
    left join {{ ref('concept_paths') }} as paths
        on one.attribute = paths.attribute and one.concept = paths.concept and other.concept = paths.other_concept
),

-- Of several concepts the nearest two count. Decimals add up to the same in any order.
scored as (
    select
        protected_profile,
        reference_profile,
        (
            max(case when is_concept then agreement end)
            + cast(sum(cast(case when is_concept then 0 else agreement end as decimal(18, 14))) as double)
        ) / (1 + min(n_stated) - count(case when not is_concept then 1 end)) as similarity
    from shared_slots
    group by protected_profile, reference_profile
)

select
    pairs.*,
    round(scored.similarity, 12) as similarity
from {{ ref('near_candidates') }} as pairs
inner join scored on {{ agree('pairs', 'scored', ['protected_profile', 'reference_profile']) }}
where scored.similarity >= {{ audit.matching.options.similarity | literal }} - 1e-12

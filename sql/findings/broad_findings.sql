-- One row per finding without a parent that contains another such finding. It passed without the
-- other's rows, so the gap is wider than the other suggests.
with members as (
    select
        winners.comparison_id,
        winners.context_id,
        members.word,
        members.bits,
        sum(bit_count(members.bits)) over (partition by winners.comparison_id, winners.context_id) as n_profiles
    from {{ ref('finding_search') }} as winners
    inner join {{ ref('candidate_bits') }} as members on winners.context_id = members.context_id
    where winners.depth = 0
),

containing as (
    select
        broad.comparison_id,
        broad.context_id,
        broad.n_profiles
    from members as broad
    inner join members as narrow
        on broad.comparison_id = narrow.comparison_id and broad.word = narrow.word
    where broad.n_profiles > narrow.n_profiles
    group by broad.comparison_id, broad.context_id, broad.n_profiles, narrow.context_id, narrow.n_profiles
    having sum(bit_count(broad.bits & narrow.bits)) = narrow.n_profiles
)

select distinct * from containing

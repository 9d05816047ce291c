-- One row per context that should have gone before its parts, because the gap goes beyond them:
-- a finding that contains another, or a leader that gave way and whose leftover rows show a gap.
with winners as (
    select * from {{ ref('finding_search') }}
    where depth = 0
),

members as (
    select
        winners.comparison_id,
        winners.bitmap_id,
        members.word,
        members.bits,
        sum(bit_count(members.bits)) over (partition by winners.candidate_id) as n_profiles
    from winners
    inner join {{ ref('candidate_bits') }} as members on winners.bitmap_id = members.bitmap_id
),

containing as (
    select
        broad.comparison_id,
        broad.bitmap_id
    from members as broad
    inner join members as narrow on broad.comparison_id = narrow.comparison_id and broad.word = narrow.word
    where broad.n_profiles > narrow.n_profiles
    group by broad.comparison_id, broad.bitmap_id, narrow.bitmap_id, narrow.n_profiles
    having sum(bit_count(broad.bits & narrow.bits)) = narrow.n_profiles
),

claimed as (
    select
        comparison_id,
        word,
        bit_or(bits) as bits
    from members
    group by comparison_id, word
),

former_leaders as (
    select distinct
        comparison_id,
        leader_bitmap_id as bitmap_id
    from winners
    where leader_bitmap_id != bitmap_id
),

leftovers as (
    select
        leaders.comparison_id,
        leaders.bitmap_id,
        {{ count_sides('words.weight * bit_count(members.bits & ~coalesce(claimed.bits, 0))', 'cells.') }}
    from former_leaders as leaders
    inner join {{ ref('candidate_bits') }} as members on leaders.bitmap_id = members.bitmap_id
    inner join {{ ref('words') }} as words on members.word = words.word
    inner join {{ ref('comparison_cells') }} as cells
        on leaders.comparison_id = cells.comparison_id and words.cell_id = cells.cell_id
    left join claimed on leaders.comparison_id = claimed.comparison_id and words.word = claimed.word
    group by leaders.comparison_id, leaders.bitmap_id
)

select * from containing

union

-- The leader was significant as a whole already, so this is one test and needs no correction.
select
    comparison_id,
    bitmap_id
from leftovers
where {{ is_discriminatory(audit.rules.measure, audit.rules.threshold) }} and {{ ln_fisher_bound() }} <= ln(0.01)

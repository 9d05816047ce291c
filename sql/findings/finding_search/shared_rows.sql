-- One row per contender that meets its parent's winner: its rows inside the winner, and the counts
-- of those that the winner claimed.
with rivals as (
    select
        contenders.candidate_id,
        contenders.bitmap_id,
        winners.first_slot
    from {{ latest.contenders }} as contenders
    inner join {{ latest.winners }} as winners on contenders.parent_id = winners.parent_id
    {{ fence() }}
),

members as (
    select
        rivals.candidate_id,
        rivals.first_slot + members.word as slot,
        members.bits
    from {{ latest.contender_bits }} as members
    inner join rivals on members.bitmap_id = rivals.bitmap_id
    {{ fence() }}
),

by_cell as (
    select
        members.candidate_id,
        claims.cell_id,
        sum(claims.weight * bit_count(members.bits & claims.winner_bits)) as n_inside,
        sum(claims.weight * bit_count(members.bits & claims.winner_bits & claims.unclaimed_bits)) as n_claimed
    from members
    inner join {{ latest.claims }} as claims on members.slot = claims.slot
    where claims.winner_bits != 0
    group by members.candidate_id, claims.cell_id
)

select
    by_cell.candidate_id,
    {{ sum_where('by_cell.n_inside') }} as n_inside,
    {{ count_sides('by_cell.n_claimed', 'cells.') }}
from by_cell
inner join {{ latest.contenders }} as contenders on by_cell.candidate_id = contenders.candidate_id
inner join {{ ref('comparison_cells') }} as cells
    on contenders.comparison_id = cells.comparison_id and by_cell.cell_id = cells.cell_id
group by by_cell.candidate_id

-- One row per winner and word of its parent: the rows that no earlier sibling has claimed, and the
-- winner's own. It claims those that are both.
with unclaimed as (
    select
        parent_id,
        word,
        cell_id,
        weight,
        unclaimed_bits & ~winner_bits as bits
    from {{ latest.claims }}

    union all

    -- The last winners are now parents, of the rows that they claimed.
    select
        winner_id as parent_id,
        word,
        cell_id,
        weight,
        unclaimed_bits & winner_bits as bits
    from {{ latest.claims }}
    where winner_bits != 0
),

members as (
    select
        winners.parent_id,
        members.word,
        members.bits
    from {{ latest.contender_bits }} as members
    inner join {{ latest.winners }} as winners on members.bitmap_id = winners.bitmap_id
)

select
    winners.parent_id,
    winners.candidate_id as winner_id,
    winners.first_slot + unclaimed.word as slot,
    unclaimed.word,
    unclaimed.cell_id,
    unclaimed.weight,
    unclaimed.bits as unclaimed_bits,
    coalesce(members.bits, 0) as winner_bits
from unclaimed
inner join {{ latest.winners }} as winners on unclaimed.parent_id = winners.parent_id
left join members on unclaimed.parent_id = members.parent_id and unclaimed.word = members.word

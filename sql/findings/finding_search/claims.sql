-- One row per winner and word: its rows, and those of them that no earlier sibling has claimed.
select
    winners.comparison_id,
    winners.parent_context_id,
    winners.context_id,
    members.word,
    members.bits,
    members.bits & coalesce(unclaimed.bits, 0) as claimed_bits,
    words.weight,
    words.side,
    words.is_adverse
from {{ latest.winners }} as winners
inner join {{ ref('candidate_bits') }} as members on winners.context_id = members.context_id
inner join {{ ref('words') }} as words on winners.comparison_id = words.comparison_id and members.word = words.word
left join {{ latest.unclaimed }} as unclaimed
    on
        winners.comparison_id = unclaimed.comparison_id
        and winners.parent_context_id = unclaimed.parent_context_id
        and members.word = unclaimed.word

-- One row per parent with contenders and word: the rows that none of its children has claimed.
with everything as (
    select
        unclaimed.comparison_id,
        unclaimed.parent_context_id,
        unclaimed.word,
        unclaimed.bits & ~coalesce(claims.claimed_bits, 0) as bits
    from {{ latest.unclaimed }} as unclaimed
    left join {{ latest.claims }} as claims
        on
            unclaimed.comparison_id = claims.comparison_id
            and unclaimed.parent_context_id = claims.parent_context_id
            and unclaimed.word = claims.word

    union all

    select
        comparison_id,
        context_id as parent_context_id,
        word,
        claimed_bits as bits
    from {{ latest.claims }}
)

select everything.*
from everything
semi join {{ latest.contenders }} as contenders
    on
        everything.comparison_id = contenders.comparison_id
        and everything.parent_context_id = contenders.parent_context_id
where everything.bits != 0

-- One row per comparison with candidates and word: at first there is no winner, and no row is claimed.
with parents as (
    select distinct parent_id from {{ ref('first_contenders') }}
)

select
    parents.parent_id,
    0 as winner_id,
    words.word,
    words.cell_id,
    words.weight,
    words.bits as unclaimed_bits,
    cast(0 as bigint) as winner_bits
from parents
cross join {{ ref('words') }} as words

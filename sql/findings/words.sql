-- One row per comparison and word of the bitmaps: who its bits stand for.
with words as (
    select
        word,
        cell_id,
        weight,
        bit_or(bit) as bits
    from {{ ref('profile_bits') }}
    group by word, cell_id, weight
)

select
    cells.comparison_id,
    words.word,
    words.bits,
    words.weight,
    cells.side,
    cells.is_adverse
from words
inner join {{ ref('comparison_cells') }} as cells on words.cell_id = cells.cell_id
where cells.comparison_id in (select candidates.comparison_id from {{ ref('candidates') }} as candidates)

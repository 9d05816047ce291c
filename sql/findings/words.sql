-- One row per word of the bitmaps: the bits in use, and the cell and weight of each one's profile.
select
    word,
    cell_id,
    weight,
    bit_or(bit) as bits
from {{ ref('profile_bits') }}
group by word, cell_id, weight

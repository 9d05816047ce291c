-- One row: the words in a bitmap, and the most items in a candidate. Where several bitmaps are stacked,
-- word w of the nth is in `slot` n * n_words + w, as one small integer is the fastest key for a join.
select
    coalesce(max(word), 0) as n_words,
    (select coalesce(max(items.length), 1) from {{ ref('candidate_items') }} as items) as max_length
from {{ ref('words') }}

-- One row per comparison and word: at first, every row is unclaimed.
select
    comparison_id,
    cast(-1 as bigint) as parent_context_id,
    word,
    bits
from {{ ref('words') }}

-- One row per comparison and each of its five redlining rules that reach the most people.
select
    *,
    row_number() over (partition by comparison_id order by excess desc, proxy asc, context asc) as place
from {{ ref('redlining_rules') }}
qualify place <= 5

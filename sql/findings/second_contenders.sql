-- The first contenders again, of each comparison that has a broad finding. The broad findings now
-- go first, the largest leading, so that what they contain can only be their children.
with head_starts as (
    select
        contenders.*,
        case when broad.bitmap_id is null then 0 else 1e9 * contenders.n_context end as head_start
    from {{ ref('first_contenders') }} as contenders
    left join {{ ref('broad_findings') }} as broad
        on contenders.comparison_id = broad.comparison_id and contenders.bitmap_id = broad.bitmap_id
    qualify max(broad.bitmap_id) over (partition by contenders.comparison_id) is not null
)

select * exclude (head_start) replace (penalty - head_start as penalty, evidence + head_start as evidence)
from head_starts

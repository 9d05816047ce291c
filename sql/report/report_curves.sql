-- One row per comparison and step of diff, in points: the share of the assessed records with the
-- adverse decision whose diff is at least that. Steps that round alike would hint at their number.
with steps as (
    select
        comparison,
        floor(diff * 50 + 1e-9) * 2 as points,
        sum(n_people) as n
    from {{ ref('situation_tests') }}
    where is_adverse and diff is not null
    group by all
),

shares as (
    select
        comparison,
        points,
        sum(n) over (partition by comparison order by points desc) / sum(n) over (partition by comparison) as share
    from steps
)

select
    comparison,
    cast(max(points) as integer) as points,
    round(share, 2) as share
from shares
group by all

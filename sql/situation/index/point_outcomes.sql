-- One row per point and decision that its records got.
select
    point_id,
    badness,
    cast(sum(weight) as bigint) as weight
from {{ ref('point_members') }}
group by point_id, badness

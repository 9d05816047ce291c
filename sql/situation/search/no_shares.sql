-- No rows: the columns of `shares`, for an audit in which nothing can be tested.
select
    cast(null as integer) as search_id,
    badness,
    cast(null as double) as n_as_bad,
    cast(null as double) as n_as_good,
    cast(null as double) as n_in_all,
    cast(null as double) as sum_of_squares
from {{ ref('point_outcomes') }}
where false

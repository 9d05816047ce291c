-- At most one row: about 100 points of the largest exact search, unless it is small anyway.
select
    *,
    true as is_exact,
    greatest(1, n_queries // 100) as n_batches,
    0 as batch
from {{ ref('search_sizes') }}
where place = 1 and n_queries * n_points > 1e7 and {{ row('situation_plan').is_exact | literal }}

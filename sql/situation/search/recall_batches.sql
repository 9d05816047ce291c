-- For the window search, two rows per comparison: about 200 of its points, searched in both ways.
select
    sizes.protected_population,
    sizes.reference_population,
    ways.k = 1 as is_exact,
    greatest(1, sizes.n_queries // 200) as n_batches,
    0 as batch
from {{ ref('search_sizes') }} as sizes
cross join {{ whole_numbers(0, 1) }} as ways
where not {{ row('situation_plan').is_exact | literal }}

-- One row per comparison that is tested, with its numbers of points. The largest search comes first.
with sizes as (
    select
        population_id,
        count(*) as n_points
    from {{ ref('points') }}
    group by population_id
)

select
    row_number() over (order by own.n_points desc, comparisons.comparison_id asc) as place,
    comparisons.protected_population,
    comparisons.reference_population,
    own.n_points as n_queries,
    own.n_points + other.n_points as n_points
from {{ ref('situation_comparisons') }} as comparisons
inner join sizes as own on comparisons.protected_population = own.population_id
inner join sizes as other on comparisons.reference_population = other.population_id

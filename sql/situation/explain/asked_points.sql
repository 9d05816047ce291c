-- One row per comparison in which the asked record is tested: a batch that holds its point alone.
select
    comparisons.comparison_id,
    comparisons.protected_population,
    comparisons.reference_population,
    {{ row('situation_plan').is_exact | literal }} as is_exact,
    2147483647 as n_batches,
    members.point_id as batch,
    members.record_id
from {{ ref('point_members') }} as members
inner join {{ ref('situation_comparisons') }} as comparisons on members.population_id = comparisons.protected_population
where cast(members.record_id as varchar) = {{ row('asked_record').id | literal }}

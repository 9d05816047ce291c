-- One row per record and population that it is in.
select
    population_id,
    point_id,
    record_id,
    weight,
    is_adverse,
    badness
from {{ ref('placed_records') }}

-- One row per word of the compared rows that the vocabulary lacks.
select
    term,
    n_compared,
    count(*) over () as n_terms
from {{ ref('unknown_terms') }}
where n_compared > 0

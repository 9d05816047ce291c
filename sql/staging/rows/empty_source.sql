-- One row if the source holds no one.
select count(*) as n_rows
from {{ ref('row_tallies') }}
having coalesce(sum(n), 0) = 0

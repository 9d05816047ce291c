select count(*) as n_rows
from {{ ref('row_tallies') }}
having coalesce(sum(n), 0) = 0

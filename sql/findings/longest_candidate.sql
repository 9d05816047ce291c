-- One row: the most items that a candidate has.
select greatest(max(length), 1) as length
from {{ ref('candidates') }}

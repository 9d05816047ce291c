-- One row if every column that the two tables share is left out of the contexts.
select count(*) as n_attributes
from {{ ref('background_attributes') }}
having count(*) = 0

select count(*) as n
from {{ ref('comparisons') }}
having count(*) > 250

-- One row if there are more comparisons than the limit.
select count(*) as n
from {{ ref('comparisons') }}
having count(*) > {{ most_comparisons }}

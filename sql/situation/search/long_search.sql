-- One row if the exact search is forecast to take two minutes or more.
select cast(round(sum(seconds) / 60) as integer) as minutes
from {{ ref('search_forecast') }}
having sum(seconds) >= 120

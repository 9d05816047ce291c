select cast(round(sum(seconds) / 60) as integer) as minutes
from {{ ref('search_forecast') }}
having sum(seconds) >= 120

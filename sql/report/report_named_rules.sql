-- One row per comparison and context that the settings name.
select
    rules.*,
    {{ adverse_rates('rules') }}
from {{ ref('rules') }} as rules
where rules.is_named

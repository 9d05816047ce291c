-- One row per comparison and context that the settings name, with its rates.
select
    rules.*,
    {{ adverse_rates('rules') }}
from {{ ref('summary_named_rules') }} as rules

-- One row per batch of searches.
{% set forecasts = rows('search_forecast') %}
select
    forecasts.protected_population,
    forecasts.reference_population,
    {{ row('situation_plan').is_exact | literal }} as is_exact,
    forecasts.n_batches,
    batches.k as batch
from {{ ref('search_forecast') }} as forecasts
inner join {{ whole_numbers(0, forecasts | map(attribute='n_batches') | max | default(0)) }} as batches
    on forecasts.n_batches > batches.k

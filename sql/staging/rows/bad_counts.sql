-- The first row whose count is no whole number of people.
{% if audit.count_column %}
{% set count = 'c' ~ audit.count_column %}
select
    {{ count }}_text as value,
    first_position
from {{ ref('row_tallies') }}
where not coalesce({{ count }}_number between 0 and 1e12 and {{ count }}_number = floor({{ count }}_number), false)
order by first_position
limit 1
{% endif %}

-- The first score that its `order` lacks.
{% if audit.score_order %}
select c{{ audit.score_column }}_text as value
from {{ ref('row_tallies') }}
where is_included and score is null and value is not null
order by first_position
limit 1
{% endif %}

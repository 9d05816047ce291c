-- One row per column that pairs are asked to agree on, and that is no attribute.
{% if audit.matching.options.attributes %}
select
    name,
    role
from {{ ref('source_columns') }}
where id in ({{ audit.matching.chosen_columns | join(', ') }}) and role != 'attribute'
order by name
{% endif %}

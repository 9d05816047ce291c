-- One row per column that a condition compares with a text, and value that some row holds.
{% for id in audit.texts | map(attribute='column_id') | unique %}
select
    {{ id }} as column_id,
    c{{ id }}_key as value_key,
    min(c{{ id }}_text) as label,
    cast(sum(n) as bigint) as n
from {{ ref('row_tallies') }}
where c{{ id }}_key is not null
group by c{{ id }}_key
{{ 'union all' if not loop.last }}
{% endfor %}

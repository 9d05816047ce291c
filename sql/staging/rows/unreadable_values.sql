-- The first value that isn't the number, date or truth value that a setting reads it as.
{% for use in audit.uses if use.is_strict %}
select
    {{ use.column_id }} as column_id,
    {{ use.reading | literal }} as reading,
    c{{ use.column_id }}_text as value,
    first_position
from {{ ref('row_tallies') }}
where
    c{{ use.column_id }}_text is not null
    and {{ use.name }} is null
    and {{ 'true' if audit.where and use in audit.where.uses else 'is_included' }}
{{ 'order by first_position limit 1' if loop.last else 'union all' }}
{% endfor %}

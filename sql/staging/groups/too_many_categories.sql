-- One row per group whose column alone has too many values, which is known before any is named.
{% for group in audit.groups if group.column_id %}
select
    {{ group.id }} as group_id,
    count(distinct group_{{ group.id }}) - 1 as n
from {{ ref('row_tallies') }}
where is_audited and group_{{ group.id }} != ''
having count(distinct group_{{ group.id }}) - 1 > {{ most_comparisons }}
{{ 'order by group_id' if loop.last else 'union all' }}
{% endfor %}

-- One row per group that has rows on both of its sides.
{% for group in audit.groups if group.protected and group.reference %}
select
    {{ group.id }} as group_id,
    cast(sum(n) as bigint) as n,
    min(first_position) as first_position
from {{ ref('row_tallies') }}
where is_included and group_{{ group.id }} = 'both'
having sum(n) > 0
{{ 'order by group_id' if loop.last else 'union all' }}
{% endfor %}

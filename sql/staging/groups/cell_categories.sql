-- One row per grouping (a group, or a crossing of groups) and cell: the cell's category in it.
{% for grouping in audit.groupings %}
select
    {{ loop.index }} as grouping_id,
    cells.cell_id,
    cells.is_adverse,
    cells.n,
    case
        when '' in ({% for group in grouping %}cells.group_{{ group.id }}{{ ', ' if not loop.last }}{% endfor %}) then ''
        else concat_ws({{ separator() }}{% for group in grouping %}, cells.group_{{ group.id }}{% endfor %})
    end as category,
    {% for column, glue in [('name', ' & '), ('description', ' and ')] %}
    concat_ws('{{ glue }}'{% for group in grouping %}, values_{{ group.id }}.{{ column }}{% endfor %}) as {{ column }},
    {% endfor %}
    {% for column in ['may_be_protected', 'may_be_reference'] %}
    coalesce(true{% for group in grouping %} and values_{{ group.id }}.{{ column }}{% endfor %}, false) as {{ column }}{{ ',' if not loop.last }}
    {% endfor %}
from {{ ref('cells') }} as cells
{% for group in grouping %}
left join {{ ref('group_values') }} as values_{{ group.id }}
    on values_{{ group.id }}.group_id = {{ group.id }} and cells.group_{{ group.id }} = values_{{ group.id }}.category
{% endfor %}
{{ 'union all' if not loop.last }}
{% endfor %}

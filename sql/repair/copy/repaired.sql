-- One row per row of the copy, with the source's columns, types and order.
-- The ids come from the source, since the working copy numbers those of added rows.
select
    {% for column in audit.repair.columns %}
    {% set cell = ('source.c' if column.id == audit.id_column else 'final.c') ~ column.id %}
    {% set comma = ',' if is_on('cell_weights') or not loop.last else '' %}
    {{ 'cast(%s as %s)' % (cell, column.type) if column.type else cell }} as {{ column.identifier }}{{ comma }}
    {% endfor %}
    {% if is_on('cell_weights') %}
    coalesce(weights.weight, 1) as {{ audit.repair.weight_column }}
    {% endif %}
from {{ ref('final_copy') }} as final
inner join {{ ref('loaded_rows') }} as source on final.source_position = source.row_position
{% if is_on('cell_weights') %}
left join {{ ref('repair_people') }} as people on final.row_position = people.row_position
left join {{ ref('cell_weights') }} as weights on people.cell_id = weights.cell_id
{% endif %}
order by final.source_position, final.row_position

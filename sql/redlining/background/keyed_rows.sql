-- One row per row of the background, whose design `audit` is here: its cell, and each value's key.
select
    labelled.row_position,
    labelled.weight,
    {% for column in audit.columns %}
    {{ value_key(present_text('labelled.c' ~ column.id, audit.missing)) }} as key_{{ column.id }},
    {% endfor %}
    cells.cell_id
from {{ ref('labelled_rows') }} as labelled
left join {{ ref('cells') }} as cells on {{ same_cell('labelled', audit.groups) }}

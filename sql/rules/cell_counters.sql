-- One row per cell: what one person in it adds to each counter word.
select
    {% for word in range(row('search_plan').n_counter_words) %}
    {{ sum_where('cast(1 as bigint) << fields.shift', 'fields.word = ' ~ word) }} as unit_{{ word }},
    {% endfor %}
    cells.cell_id
from {{ ref('cell_categories') }} as cells
inner join {{ ref('counter_fields') }} as fields
    on
        cells.grouping_id = fields.grouping_id
        and cells.category = fields.category
        and cells.is_adverse = fields.is_adverse
group by cells.cell_id

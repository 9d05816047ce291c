-- One row per record, with its counter words. A cell's units are what one person in it adds to them.
{% set words = range(row('search_plan').n_counter_words) %}
with units as (
    select
        {% for word in words %}
        {{ sum_where('cast(1 as bigint) << fields.shift', 'fields.word = ' ~ word) }} as unit_{{ word }},
        {% endfor %}
        cells.cell_id
    from {{ ref('cell_categories') }} as cells
    inner join {{ ref('counter_fields') }} as fields
        on {{ agree('cells', 'fields', ['grouping_id', 'category', 'is_adverse']) }}
    group by cells.cell_id
)

select
    {% for word in words %}
    records.weight * units.unit_{{ word }} as counter_{{ word }},
    {% endfor %}
    records.*
from {{ ref('records') }} as records
inner join units on records.cell_id = units.cell_id

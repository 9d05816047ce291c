-- One row per record, with its counter words.
select
    {% for word in range(row('search_plan').n_counter_words) %}
    records.weight * cells.unit_{{ word }} as counter_{{ word }},
    {% endfor %}
    records.*
from {{ ref('records') }} as records
inner join {{ ref('cell_counters') }} as cells on records.cell_id = cells.cell_id

-- One row per record, with its counter words.
select
    records.*,
    {% for word in range(row('search_plan').n_counter_words) %}
    records.weight * cells.unit_{{ word }} as counter_{{ word }}{{ ',' if not loop.last }}
    {% endfor %}
from {{ ref('records') }} as records
inner join {{ ref('cell_counters') }} as cells on records.cell_id = cells.cell_id

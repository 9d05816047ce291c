-- One row per record whose decision can be compared with others'. Higher badness is worse.
select
    records.*,
    cells.is_adverse,
    {% if audit.score_column %}
    {{ '-' if audit.is_lower_worse }}records.score as badness
    {% else %}
    cast(cells.is_adverse as integer) as badness
    {% endif %}
from {{ ref('records') }} as records
inner join {{ ref('cells') }} as cells on records.cell_id = cells.cell_id
where badness is not null

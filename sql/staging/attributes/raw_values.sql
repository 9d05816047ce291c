-- One row per candidate attribute and distinct raw text. All cleaning is done here, and not per row.
{% set ids = audit.candidates | map(attribute='id') | list %}
with counted as (
    {% if ids %}
    {{ count_each_column(ref('labelled_rows'), ids, row('row_totals').n_audited) }}
    {% else %}
    {{ literal_rows([], {'attribute_id': 'integer', 'raw': 'varchar', 'n_rows': 'bigint', 'n': 'bigint', 'n_adverse': 'bigint'}) }}
    {% endif %}
),

cleaned as (
    select
        *,
        {{ present_text('raw', audit.missing) }} as text
    from counted
)

select
    attribute_id,
    raw,
    n_rows,
    n,
    n_adverse,
    {{ plain_spelling('text') }} as spelling,
    {{ value_key('text') }} as value_key
from cleaned

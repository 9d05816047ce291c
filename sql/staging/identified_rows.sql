-- One row per audited source row, with its record_id.
select
    *,
    {% if audit.id_column %}
    cast(id_text as {{ 'bigint' if row('id_kind').is_integer else 'varchar' }}) as record_id
    {% elif audit.has_row_order %}
    row_position as record_id
    {% else %}
    row_digest || coalesce('-' || nullif(row_number() over (partition by row_digest), 1), '') as record_id
    {% endif %}
from {{ ref('labelled_rows') }}
where is_audited

-- One row per studied column and distinct raw text, with the form that the text has.
-- settings/notation.py says which columns are studied, and what their flags mean.
with studied as (
    {{ literal_rows(audit.notation.columns, {
        'id': 'integer', 'is_named': 'boolean', 'is_measured': 'boolean', 'is_asked': 'boolean', 'may_convert': 'boolean'
    }) }}
),

kept as (
    {{ literal_rows(audit.notation.values, {'column_id': 'integer', 'value_key': 'varchar'}) }}
),

counted as (
    {% for column in audit.notation.columns %}
    select
        {{ column.id }} as column_id,
        c{{ column.id }} as raw,
        count(*) as n_rows
    from {{ ref('loaded_rows') }}
    where c{{ column.id }} is not null
    group by c{{ column.id }}
    {{ 'union all' if not loop.last }}
    {% else %}
    {{ literal_rows([], {'column_id': 'integer', 'raw': 'varchar', 'n_rows': 'bigint'}) }}
    {% endfor %}
),

trimmed as (
    select
        *,
        {{ present_text('raw', []) }} as text
    from counted
),

formed as (
    select
        *,
        case
            when text is null or {{ is_listed('text', audit.missing) }} then 'missing'
            when {{ to_number('text') }} is not null then 'number'
            when text like '____-__-__%' and try_cast(text as timestamp) is not null then 'date'
            when lower(text) in {{ spreadsheet_errors() }} then 'error'
            when lower(text) in {{ missing_markers() }} then 'marker'
            when {{ matches('text', '[^0-9０-９]*') }} then 'word'
            else 'numeral'
        end as form
    from trimmed
)

select
    formed.*,
    studied.* exclude (id),
    kept.value_key is not null as is_kept
from formed
inner join studied on formed.column_id = studied.id
left join kept on formed.column_id = kept.column_id and lower(formed.text) = kept.value_key

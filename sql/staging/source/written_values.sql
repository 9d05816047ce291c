-- One row per value with a digit in a column of written numbers or dates. Without such a column this
-- is skipped, and so are the readings, notations and conversions.
{% if rows('written_columns') %}
select
    loaded.column_id,
    loaded.raw,
    loaded.text,
    loaded.form,
    loaded.is_named,
    loaded.is_measured,
    {{ typed_signs('loaded.text') }} as spelling,
    written.n_words
from {{ ref('loaded_values') }} as loaded
inner join {{ ref('written_columns') }} as written on loaded.column_id = written.column_id
where loaded.form in ('number', 'date', 'numeral')
{% endif %}

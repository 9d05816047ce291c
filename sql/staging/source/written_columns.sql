-- One row per column that may hold numbers or dates in another spelling. A clean file has none.
{% set pattern = (number_pattern() ~ '|' ~ date_pattern()) | literal %}
select
    column_id,
    count(distinct case when form = 'word' then lower(text) end) as n_words
from {{ ref('loaded_values') }}
where may_convert
group by column_id
having
    n_words <= 2
    and bool_and(
        case when form = 'numeral' then regexp_full_match({{ typed_signs('text') }}, {{ pattern }}) else true end
    )
    and (
        bool_or(form = 'numeral')
        {% if audit.notation.delimiter in (none, ',') %}
        -- Every point is three digits from the end, as in 12.939.
        or bool_and(case when form = 'number' and text like '%.%' then text like '%.___' end)
        {% else %}
        -- Plain decimals tell how to read the file's other columns.
        or bool_or(form = 'number' and text like '%.%')
        {% endif %}
    )

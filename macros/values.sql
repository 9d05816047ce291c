{# How source text becomes values. #}

{# Two spellings are one value if they differ only in case, or as 1 and 1.0 or 0.5 and 0.50 do. #}
{% macro value_key(text) -%}
lower(case when {{ text }} like '%.%0' then regexp_replace({{ text }}, '^(-?\d+)(?:\.0+|(\.\d*[1-9])0+)$', '\1\2') else {{ text }} end)
{%- endmacro %}

{% macro plain_spelling(text) -%}
case when {{ text }} like '%.%0' then regexp_replace({{ text }}, '^(-?\d+)\.0+$', '\1') else {{ text }} end
{%- endmacro %}

{# Whether trimmed text is one of these values. #}
{% macro is_listed(text, values) -%}
{% if values -%}
{{ value_key(text) }} in ({% for value in values %}{{ value_key(composed(value | literal)) }}{{ ', ' if not loop.last }}{% endfor %})
{%- else -%}
false
{%- endif %}
{%- endmacro %}

{# Trimmed text, or null where the value is missing. Most values need no trimming, which is slow. #}
{% macro present_text(raw, missing) -%}
{% set blanks = ' \t\r\n\u00a0\u202f\u200b\ufeff' | literal ~ ' || chr(0)' -%}
{% set trimmed -%}
case when {{ matches(raw, '[!-~]([ -~]*[!-~])?') }} then {{ raw }} else nullif({{ composed('trim(%s, %s)' % (raw, blanks)) }}, '') end
{%- endset -%}
{{ 'case when not (%s) then %s end' % (is_listed(trimmed, missing), trimmed) if missing else trimmed }}
{%- endmacro %}

{% macro to_number(text) -%}
case when isfinite(try_cast({{ text }} as double)) and {{ text }} not like '%!_%' escape '!' then try_cast({{ text }} as double) end
{%- endmacro %}

{# Present text as a condition reads it; see settings/predicates.py. #}
{% macro read_as(reading, text) -%}
{% if reading == 'key' -%}
{{ value_key(text) }}
{%- elif reading == 'number' -%}
{{ to_number(text) }}
{%- elif reading == 'scale' -%}
coalesce({{ to_number(text) }}, epoch({{ read_as('timestamp', text) }}))
{%- elif reading in ('date', 'timestamp') -%}
{# Left to itself, a cast would read 01/02/03 as a day in the year 1. #}
case when {{ matches(text, '[0-9]{4}[-/].*') }} then try_cast({{ text }} as {{ reading }}) end
{%- else -%}
try_cast({{ text }} as {{ reading }})
{%- endif %}
{%- endmacro %}

{% macro number_label(number, is_date) -%}
case when {{ is_date }} then {{ from_days(number) }} else regexp_replace(cast({{ number }} + 0 as varchar), '^-?(0)\.0$|\.0$', '\1') end
{%- endmacro %}

{# Joins the parts of a key. It is a control character, so it doesn't occur in names or values. #}
{% macro separator() -%}
chr(31)
{%- endmacro %}

{# A range of bins in words. Its bounds are labels, null where it is open. #}
{% macro range_label(only_value, lower, upper) -%}
coalesce({{ only_value }}, '> ' || {{ lower }} || ' and <= ' || {{ upper }}, '> ' || {{ lower }}, '<= ' || {{ upper }}, 'any')
{%- endmacro %}

{# A score as a number: its own, or its rank among the levels. #}
{% macro read_score(column_id, order) -%}
{% if order -%}
case c{{ column_id }}_key{% for level in order %} when {{ value_key(level | literal) }} then cast({{ loop.index }} as double){% endfor %} end
{%- else -%}
{{ 'c%d_number' % column_id if column_id else 'cast(null as double)' }}
{%- endif %}
{%- endmacro %}

{# A score as it was written: a number, or the level of that rank. #}
{% macro score_label(score, order) -%}
{{ nth(order, 'cast(' ~ score ~ ' as integer)') if order else number_label(score, 'false') }}
{%- endmacro %}

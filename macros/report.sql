{# How much the page lists, which bounds its size whatever the data. #}
{% set most_findings_reported, most_records_reported = 200, 50 %}

{# From a table's two-by-two counts, the columns protected_rate and reference_rate. #}
{% macro adverse_rates(table) -%}
{% for side in ['protected', 'reference'] -%}
{{ ratio(table ~ '.adverse_' ~ side, table ~ '.n_' ~ side) }} as {{ side }}_rate{{ ', ' if not loop.last }}
{%- endfor %}
{%- endmacro %}

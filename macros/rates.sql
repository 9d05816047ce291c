{# Rates and averages of tallied rows. #}

{# An aggregate over distinct values, each with the number of people at or below it. #}
{% macro weighted_median(value, n_up_to, n) -%}
(min(case when 2 * {{ n_up_to }} >= {{ n }} then {{ value }} end) + min(case when 2 * {{ n_up_to }} > {{ n }} then {{ value }} end)) / 2
{%- endmacro %}

{# Wilson's 95% interval, as the columns <name>_lower and <name>_upper. It ends at 0 and 1 exactly. #}
{% macro rate_bounds(rate, n, name) -%}
{% for sign, bound, limit in [('-', 'lower', 0), ('+', 'upper', 1)] -%}
case when {{ rate }} = {{ limit }} then {{ limit }} else {{ wilson(sign, rate, 'nullif(' ~ n ~ ', 0)', z_95) }} end as {{ name }}_{{ bound }}{{ ', ' if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# The pooled two-proportion z of the count columns. #}
{% macro pooled_z() -%}
{% set pooled = ratio('adverse_protected + adverse_reference', 'n_protected + n_reference') -%}
{{ ratio(measure('risk_difference'), 'sqrt(%s * (1 - %s) * (1 / n_protected + 1 / n_reference))' % (pooled, pooled)) }}
{%- endmacro %}

{# When a difference between two neighbourhoods' shares earns a label. `rule` has t, confidence,
   interval and strict. #}

{% macro diff_bound(sign, p1, n1, p2, n2, rule) -%}
{% set z = critical_z((1 - (rule.confidence or 0.95)) / 2) -%}
{{ (wald if rule.interval == 'wald' else newcombe)(sign, p1, n1, p2, n2, z) }}
{%- endmacro %}

{# Rounding makes a difference of exactly t count, though 0.3 - 0.2 < 0.1 in floating point. #}
{% macro is_labelled(p1, n1, p2, n2, rule) -%}
{% set lower = diff_bound('-', p1, n1, p2, n2, rule) -%}
{% if rule.strict -%}
(round({{ lower }}, 9) >= {{ rule.t | literal }})
{%- else -%}
(round({{ p1 }} - {{ p2 }}, 9) >= {{ rule.t | literal }}{{ ' and ' ~ lower ~ ' > 0' if rule.confidence }})
{%- endif %}
{%- endmacro %}

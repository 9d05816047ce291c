{# The measures of a rule, over the count columns. Each is an exact fraction first, so that a
   threshold is decided on integers: in floating point (2/3)/(5/6) < 0.8. #}

{% set a, n1 = 'adverse_protected', 'n_protected' %}
{% set c, n2 = 'adverse_reference', 'n_reference' %}
{% set m, n = 'adverse_context', 'n_context' %}
{% set b, d = '(n_protected - adverse_protected)', '(n_reference - adverse_reference)' %}

{# Each measure's numerator and denominator, as lists of factors. #}
{% set fractions = {
    'elift': ([a, n], [n1, m]),
    'favourable_lift': ([b, n], [n1, '(n_context - adverse_context)']),
    'slift': ([a, n2], [n1, c]),
    'olift': ([a, d], [b, c]),
    'impact_ratio': ([b, n2], [n1, d]),
} %}

{% macro ratio(numerator, denominator) -%}
cast({{ numerator }} as double) / nullif({{ denominator }}, 0)
{%- endmacro %}

{% macro _product(factors, is_exact=true) -%}
{{ wide_integer(factors[0]) if is_exact else 'cast(' ~ factors[0] ~ ' as double)' }} * {{ factors[1] }}
{%- endmacro %}

{% macro measure(name) -%}
{% if name == 'glift' -%}
case when {{ measure('elift') }} < 1 then {{ measure('favourable_lift') }} else {{ measure('elift') }} end
{%- elif name == 'risk_difference' -%}
{{ ratio(a, n1) }} - {{ ratio(c, n2) }}
{%- elif name == 'shortfall' -%}
{{ a }} - {{ ratio(_product([n1, c], false), n2) }}
{%- else -%}
{{ _product(fractions[name][0], false) }} / nullif({{ _product(fractions[name][1], false) }}, 0)
{%- endif %}
{%- endmacro %}

{% set rule_measures = ['elift', 'glift', 'slift', 'olift', 'risk_difference', 'impact_ratio', 'shortfall'] %}

{% macro measures(names=rule_measures) -%}
{% for name in names %}{{ measure(name) }} as {{ name }}{{ ',\n    ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# A zero denominator under a positive numerator passes any threshold; 0/0 passes none. #}
{% macro _reaches(name, alpha) -%}
{% set numerator, denominator = _product(fractions[name][0]), _product(fractions[name][1]) -%}
({{ fractions[name][0] | join(' > 0 and ') }} > 0 and {{ numerator }} * {{ alpha.denominator }} >= {{ denominator }} * {{ alpha.numerator }})
{%- endmacro %}

{% macro _fails_four_fifths(alpha) -%}
{% set numerator, denominator = fractions.impact_ratio -%}
{{ _product(numerator) }} * {{ alpha.numerator }} < {{ _product(denominator) }} * {{ alpha.denominator }}
{%- endmacro %}

{# `alpha` is a Fraction. #}
{% macro is_discriminatory(name, alpha) -%}
({{ a }} > 0 and (
{%- if name == 'either_ratio' -%}
{{ _reaches('slift', alpha) }} or {{ _fails_four_fifths(alpha) }}
{%- elif name == 'four_fifths' -%}
{{ _fails_four_fifths(alpha) }}
{%- elif name == 'glift' -%}
{{ _reaches('elift', alpha) }} or {{ _reaches('favourable_lift', alpha) }}
{%- elif name == 'risk_difference' -%}
{{ n2 }} > 0 and ({{ _product([a, n2]) }} - {{ _product([c, n1]) }}) * {{ alpha.denominator }} >= {{ _product([n1, n2]) }} * {{ alpha.numerator }}
{%- else -%}
{{ _reaches(name, alpha) }}
{%- endif -%}
))
{%- endmacro %}

{% macro is_protected_worse() -%}
{{ _product([a, n2]) }} > {{ _product([c, n1]) }}
{%- endmacro %}

{# Confidence intervals and normal-theory tests. `sign` is '-' for a lower bound, '+' for an upper. #}

{% set z_95 = critical_z(0.025) %}

{% macro wilson(sign, rate, n, z) -%}
(({{ rate }} + {{ (z * z / 2) | literal }} / {{ n }} {{ sign }} {{ z | literal }} * sqrt(greatest({{ rate }} * (1 - {{ rate }}), 0) / {{ n }} + {{ (z * z / 4) | literal }} / {{ n }} / {{ n }})) / (1 + {{ (z * z) | literal }} / {{ n }}))
{%- endmacro %}

{# Newcombe's interval for p1 - p2, which holds up at rates of 0 and 1. #}
{% macro newcombe(sign, p1, n1, p2, n2, z=z_95) -%}
{% set opposite = '+' if sign == '-' else '-' -%}
{{ p1 }} - {{ p2 }} {{ sign }} sqrt(power({{ p1 }} - {{ wilson(sign, p1, n1, z) }}, 2) + power({{ p2 }} - {{ wilson(opposite, p2, n2, z) }}, 2))
{%- endmacro %}

{% macro wald(sign, p1, n1, p2, n2, z) -%}
{{ p1 }} - {{ p2 }} {{ sign }} {{ z | literal }} * sqrt(greatest(0, {{ p1 }} * (1 - {{ p1 }})) / {{ n1 }} + greatest(0, {{ p2 }} * (1 - {{ p2 }})) / {{ n2 }})
{%- endmacro %}

{# The interval for a ratio whose logarithm has this variance. #}
{% macro ratio_bound(sign, estimate, variance) -%}
{{ estimate }} * exp({{ sign }}{{ z_95 | literal }} * sqrt({{ variance }}))
{%- endmacro %}

{# P(chi-squared >= statistic), to about 1e-10, from the power series of the lower tail. #}
{% macro chi_squared_tail(statistic, degrees) -%}
{% set y, s = '(greatest(' ~ statistic ~ ', 1e-300) / 2)', '(' ~ degrees ~ ' / 2)' -%}
{% set reach = '(10 * sqrt(' ~ y ~ ') + 40)' -%}
greatest(0, 1 - {{ sum_over_k(
    'greatest(0, ' ~ y ~ ' - ' ~ s ~ ' - ' ~ reach ~ ')',
    'greatest(0, ' ~ y ~ ' - ' ~ s ~ ') + ' ~ reach,
    'exp((' ~ s ~ ' + k) * ln(' ~ y ~ ') - ' ~ y ~ ' - ' ~ ln_factorial(s ~ ' + k') ~ ')'
) }})
{%- endmacro %}

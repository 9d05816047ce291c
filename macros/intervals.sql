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

{% macro ln_odds_ratio(prefix) -%}
ln(({{ prefix }}adverse_protected + 0.5) / ({{ prefix }}n_protected - {{ prefix }}adverse_protected + 0.5) * ({{ prefix }}n_reference - {{ prefix }}adverse_reference + 0.5) / ({{ prefix }}adverse_reference + 0.5))
{%- endmacro %}

{% macro _ln_odds_ratio_variance(prefix) -%}
{% for side in ['protected', 'reference'] -%}
1 / ({{ prefix }}adverse_{{ side }} + 0.5) + 1 / ({{ prefix }}n_{{ side }} - {{ prefix }}adverse_{{ side }} + 0.5){{ ' + ' if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# By how many standard errors the odds ratio of one set of rows exceeds that of another (Woolf,
   with a half added to each cell). The prefixes name the two sets of count columns. #}
{% macro odds_ratio_excess(first, second) -%}
case
        when least({{ first }}n_protected, {{ first }}n_reference, {{ second }}n_protected, {{ second }}n_reference) = 0 then 0
        else ({{ ln_odds_ratio(first) }} - {{ ln_odds_ratio(second) }}) / sqrt({{ _ln_odds_ratio_variance(first) }} + {{ _ln_odds_ratio_variance(second) }})
    end
{%- endmacro %}

{# The same for a set of rows against a whole that includes it, where the errors partly cancel. #}
{% macro odds_ratio_gain(part, whole) -%}
{{ ratio(ln_odds_ratio(part) ~ ' - ' ~ ln_odds_ratio(whole), 'sqrt(greatest(0, ' ~ _ln_odds_ratio_variance(part) ~ ' - (' ~ _ln_odds_ratio_variance(whole) ~ ')))') }}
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

{# Fisher's exact test on the count columns, in logarithms because p-values underflow. Given the
   margins, the number k of adverse protected rows is hypergeometric. #}

{% set _a, _n1, _n2 = 'adverse_protected', 'n_protected', 'n_reference' %}
{% set _m = '(adverse_protected + adverse_reference)' %}
{% set _n = '(n_protected + n_reference)' %}

{# ln P(k), less the terms that don't depend on k. #}
{% macro _ln_weight(k) -%}
-({{ sum_of_ln_factorials([k, _n1 ~ ' - ' ~ k, _m ~ ' - ' ~ k, _n2 ~ ' - ' ~ _m ~ ' + ' ~ k]) }})
{%- endmacro %}

{% macro ln_hypergeometric(k=_a) -%}
({{ _ln_weight(k) }} + {{ sum_of_ln_factorials([_n1, _n2, _m, _n ~ ' - ' ~ _m]) }} - {{ ln_factorial(_n) }})
{%- endmacro %}

{# P(a + 1) / P(a). Later ratios are smaller, so below 1 it bounds the tail by a geometric series. #}
{% macro _next_ratio() -%}
(cast({{ _n1 }} - {{ _a }} as double) * adverse_reference / ((cast({{ _a }} as double) + 1) * ({{ _n2 }} - adverse_reference + 1)))
{%- endmacro %}

{# An upper bound on the one-sided p-value that needs no sum, and is close where p is small. #}
{% macro ln_fisher_bound() -%}
case when {{ _next_ratio() }} < 1 then {{ ln_hypergeometric() }} - ln(1 - {{ _next_ratio() }}) else 0 end
{%- endmacro %}

{% macro _with_moments(relation) -%}
select
    *,
    cast({{ _n1 }} as double) * {{ _m }} / greatest({{ _n }}, 1) as k_mean,
    sqrt(least({{ _n1 }}, {{ _n2 }}) * cast({{ _m }} as double) * ({{ _n }} - {{ _m }})) / greatest({{ _n }}, 1) as k_spread,
    greatest(0, {{ _m }} - {{ _n2 }}) as k_least,
    least({{ _n1 }}, {{ _m }}) as k_most
from {{ relation }}
{%- endmacro %}

{# The relation with `ln_p`, one-sided. Terms that are below 1e-13 of the sum are skipped. #}
{% macro with_fisher(relation) -%}
with moments as (
    {{ _with_moments(relation) }}
),

peaks as (
    select
        *,
        greatest({{ _a }}, round(k_mean)) as k_peak,
        ceil(case
            when {{ _next_ratio() }} = 0 then 0
            when {{ _next_ratio() }} < 1 then least(-32 / ln({{ _next_ratio() }}), 9 * k_spread + 32)
            else 9 * k_spread + 32
        end) as k_reach
    from moments
),

scaled as (
    select
        *,
        {{ _ln_weight('k_peak') }} as ln_peak
    from peaks
)

select
    * exclude (k_mean, k_spread, k_least, k_most, k_peak, k_reach, ln_peak),
    case when {{ _a }} = k_least then 0 else least(0, {{ ln_hypergeometric('k_peak') }} + ln({{ sum_over_k(
        'greatest(' ~ _a ~ ', k_peak - k_reach)', 'least(k_most, k_peak + k_reach)', 'exp(' ~ _ln_weight('k') ~ ' - ln_peak)'
    ) }})) end as ln_p
from scaled
{%- endmacro %}

{# The relation with `p_value_two_sided`: the chance of a table no likelier than the one seen.
   Past 45 spreads from the mean, every term underflows. #}
{% macro with_two_sided_fisher(relation) -%}
select
    * exclude (k_mean, k_spread, k_least, k_most),
    least(1, {{ sum_over_k(
        'greatest(k_least, k_mean - 45 * k_spread - 800)',
        'least(k_most, k_mean + 45 * k_spread + 800)',
        'case when ' ~ _ln_weight('k') ~ ' <= ' ~ _ln_weight(_a) ~ ' + 1e-7 then exp(' ~ ln_hypergeometric('k') ~ ') else 0 end'
    ) }}) as p_value_two_sided
from ({{ _with_moments(relation) }}) as moments
{%- endmacro %}

{# The relation with `chance`: how likely a k is that meets the condition, to within 1e-9. #}
{% macro with_chance_of(relation, condition) -%}
select
    *,
    {{ sum_over_k(
        'greatest(k_least, k_mean - 7 * k_spread - 10)',
        'least(k_most, k_mean + 7 * k_spread + 10)',
        'case when ' ~ condition ~ ' then exp(' ~ ln_hypergeometric('k') ~ ') else 0 end'
    ) }} as chance
from ({{ _with_moments(relation) }}) as moments
{%- endmacro %}

{# Binomial likelihoods, to choose between accounts of the same rows. #}

{% macro _x_ln_x(x) -%}
({{ x }}) * ln(greatest({{ x }}, 1))
{%- endmacro %}

{# The log likelihood of x events in n, at their own rate. #}
{% macro ln_likelihood(x, n) -%}
({{ _x_ln_x(x) }} + {{ _x_ln_x(n ~ ' - (' ~ x ~ ')') }} - {{ _x_ln_x(n) }})
{%- endmacro %}

{# The log likelihood of some sides' decisions, if they share one adverse rate. A side is
   named like its two count columns, with * for `n` or `adverse`. #}
{% macro _shared_rate(sides) -%}
{{ ln_likelihood(sides | map('replace', '*', 'adverse') | join(' + '), sides | map('replace', '*', 'n') | join(' + ')) }}
{%- endmacro %}

{# The relation, which has the counts of a part and of the rest (rest_*), with `narrowing_gain`: the log
   likelihood ratio of "the gap is in the part alone" to "it is the same in the part and the rest".
   Either may give the two their own base rates, at the usual price of a parameter. Then the rest
   counts as having no gap only if it shows no sign of one: a likelihood ratio under e^4. #}
{% macro with_narrowing_gain(relation) -%}
select
    * exclude (fit_protected, fit_reference, fit_rest_apart, fit_rest_together, fit_one_gap, fit_by_side, price),
    fit_protected + greatest(
        fit_one_gap,
        case
            when fit_rest_apart - fit_rest_together < 4 or {{ ln_odds_ratio('rest_') }} < 0
                then fit_reference + fit_rest_together - price
        end
    ) - greatest(
        fit_by_side,
        fit_protected + fit_reference + fit_rest_apart - power({{ odds_ratio_excess('', 'rest_') }}, 2) / 2 - price
    ) as narrowing_gain
from (
    select
        *,
        {{ _shared_rate(['*_protected']) }} as fit_protected,
        {{ _shared_rate(['*_reference']) }} as fit_reference,
        {{ _shared_rate(['rest_*_protected']) }} + {{ _shared_rate(['rest_*_reference']) }} as fit_rest_apart,
        {{ _shared_rate(['rest_*_protected', 'rest_*_reference']) }} as fit_rest_together,
        {{ _shared_rate(['*_reference', 'rest_*_protected', 'rest_*_reference']) }} as fit_one_gap,
        {{ _shared_rate(['*_protected', 'rest_*_protected']) }} + {{ _shared_rate(['*_reference', 'rest_*_reference']) }} as fit_by_side,
        ln(n_protected + n_reference) / 2 as price
    from {{ relation }}
    {{ fence() }}
) as fits
{%- endmacro %}

{# Binomial likelihoods, to choose between accounts of the same rows. #}

{% macro _x_ln_x(x) -%}
({{ x }}) * ln(greatest({{ x }}, 1))
{%- endmacro %}

{# The log likelihood of x events in n, at their own rate. #}
{% macro ln_likelihood(x, n) -%}
({{ _x_ln_x(x) }} + {{ _x_ln_x(n ~ ' - (' ~ x ~ ')') }} - {{ _x_ln_x(n) }})
{%- endmacro %}

{# The log likelihood of some sides' decisions, if they share one adverse rate. #}
{% macro _shared_rate(sides) -%}
{% set n, adverse = [], [] -%}
{% for prefix, side in sides -%}
{% do n.append(prefix ~ 'n_' ~ side) -%}
{% do adverse.append(prefix ~ 'adverse_' ~ side) -%}
{% endfor -%}
{{ ln_likelihood(adverse | join(' + '), n | join(' + ')) }}
{%- endmacro %}

{# The log likelihood ratio of "the gap is in the part alone" to "it is the same in the part and the
   rest". Either may give the two their own base rates, at the usual price of a parameter. Then the
   rest counts as having no gap only if it shows no sign of one: a likelihood ratio under e^4. #}
{% macro narrowing_gain(part, rest) -%}
{% set p_in, r_in, p_out, r_out = (part, 'protected'), (part, 'reference'), (rest, 'protected'), (rest, 'reference') -%}
{% set price = 'ln(' ~ part ~ 'n_protected + ' ~ part ~ 'n_reference) / 2' -%}
{% set rest_apart = _shared_rate([p_out]) ~ ' + ' ~ _shared_rate([r_out]) -%}
({{ _shared_rate([p_in]) }} + greatest(
        {{ _shared_rate([r_in, p_out, r_out]) }},
        case
            when {{ rest_apart }} - {{ _shared_rate([p_out, r_out]) }} < 4 or {{ ln_odds_ratio(rest) }} < 0
                then {{ _shared_rate([r_in]) }} + {{ _shared_rate([p_out, r_out]) }} - {{ price }}
        end
    ) - greatest(
        {{ _shared_rate([p_in, p_out]) }} + {{ _shared_rate([r_in, r_out]) }},
        {{ _shared_rate([p_in]) }} + {{ _shared_rate([r_in]) }} + {{ rest_apart }} - power({{ odds_ratio_excess(part, rest) }}, 2) / 2 - {{ price }}
    ))
{%- endmacro %}

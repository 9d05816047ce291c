{# Regression by Newton's method. A pattern has a column for each control but the absorbed one:
   `x_<id>` for a number, `level_<id>` for the term of its level. evenhand/regression.py solves. #}

{% set contrast_term, residual_term, group_term = -2, -1, 0 %}

{# The levels of the controls, but for the one with most, may number this many. #}
{% set most_control_levels = 1000 %}

{# As a list that is never empty: the ids of the groupings that this column helps to define. #}
{% macro groupings_on(column_id, groupings) -%}
0{% for grouping in groupings %}{{ ', %d' % loop.index if column_id in grouping | sum(attribute='column_ids', start=[]) }}{% endfor %}
{%- endmacro %}

{# Short of overflow. Unlike `least`, it keeps a null. #}
{% macro capped_exp(x) -%}
exp(case when {{ x }} > 700 then 700 else {{ x }} end)
{%- endmacro %}

{% macro logistic(x) -%}
(1 / (1 + exp(least(200, greatest(-200, -({{ x }}))))))
{%- endmacro %}

{% macro logistic_slope(x) -%}
({{ logistic(x) }} * {{ logistic('-(' ~ x ~ ')') }})
{%- endmacro %}

{# A pattern's terms times one column of the solutions, which are joined as `solved` and `solved_<id>`. #}
{% macro linear_form(column, controls) -%}
patterns.is_protected * solved.{{ column }}
{%- for control in controls %} + solved_{{ control.control_id }}.{{ column }}{{ ' * patterns.x_%d' % control.control_id if control.is_numeric }}{% endfor %}
{%- endmacro %}

{# Floating-point sums depend on the order of rows, in digits that this rounds away.
   Adding 0 takes the sign off a zero. #}
{% macro settled(value, unit) -%}
round({{ value }} / {{ unit }}, 10) * {{ unit }} + 0
{%- endmacro %}

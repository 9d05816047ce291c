{# Matched pairs. #}

{# A pair's outcome, from whether each side is worse off in some respect. #}
{% macro pair_outcome(is_protected_worse, is_reference_worse) -%}
case when {{ is_protected_worse }} and {{ is_reference_worse }} then 'depends' when {{ is_protected_worse }} then 'protected worse' when {{ is_reference_worse }} then 'reference worse' else 'same' end
{%- endmacro %}

{% set pair_outcomes = ['protected worse', 'reference worse', 'same', 'depends', 'unknown'] %}

{# The mean of a double over rows that each stand for n_pairs, summed exactly so that order can't matter. #}
{% macro mean_over_pairs(value) -%}
{{ ratio('sum(try_cast(n_pairs * ' ~ value ~ ' as decimal(38, 12)))', sum_where('n_pairs', value ~ ' is not null')) }}
{%- endmacro %}

{# One row if joining the relation's two sides on `keys` would make more than `most` pairs: how many. #}
{% macro excess_pairs(relation, keys, most) -%}
with joined as (
    select count(case when side = 'protected' then 1 end) * count(case when side = 'reference' then 1 end) as n
    from {{ relation }}
    group by {{ keys | join(', ') }}
)

select cast(sum(n) as bigint) as n
from joined
having sum(n) > {{ most }}
{%- endmacro %}

-- One row if the baskets hold too many sets of a concept and `max_length` items to count them all.
{% set length = audit.matching.options.max_length %}
with sizes as (
    select
        sum(
            cast(n_concepts as double)
            {% for k in range(length) %}
            * greatest(n_items - {{ k }}, {{ k + 1 }}) / {{ k + 1 }}
            {% endfor %}
        ) as n
    from {{ ref('rule_baskets') }}
)

select cast(n as bigint) as n
from sizes
where n > 2e8

-- One row per length at which the contexts are sure to be too many, so that the search needn't start.
-- If k attributes have at most m leaves each, one of their m^k combinations holds at least an even
-- share of the rows. If that share is frequent, then every choice of k such attributes has a context.
{% set plan = row('search_plan') %}
{% set n_audited = row('row_totals').n_audited %}
{% set n_rows = rows('counters') | selectattr('grouping_id', 'eq', 1) | sum(attribute='largest') %}
{% if plan.max_length > 3 %}
with attributes as (
    select
        leaves.attribute_id,
        count(*) as n_leaves,
        {{ n_audited }} - sum(leaves.n) as n_without_item
    from {{ ref('leaves') }} as leaves
    semi join {{ ref('item_leaves') }} as items on {{ agree('leaves', 'items', ['attribute_id', 'leaf']) }}
    group by leaves.attribute_id
),

simplest as (
    select
        n_leaves,
        row_number() over (order by n_leaves, attribute_id) as n,
        max(n_without_item) over (order by n_leaves, attribute_id) as n_without_item
    from attributes
    where 20 * n_without_item <= {{ n_audited }}
)

select distinct lengths.k
from simplest
inner join {{ whole_numbers(1, [plan.max_length, 30] | min) }} as lengths on simplest.n >= lengths.k
where
    {{ n_rows }} - k * n_without_item >= {{ plan.min_rows }} * power(n_leaves, k)
    and {{ ln_factorial('n') }} - {{ ln_factorial('k') }} - {{ ln_factorial('greatest(n - k, 0)') }}
    > ln({{ plan.max_contexts + 0.5 }})
{% endif %}

-- One row per context, with its items in columns: the rarest first, and then 0.
{% set places = range(1, [row('search_summary').max_length, 1] | max + 1) %}
with placed as (
    select
        rule_items.context_id,
        rule_items.item_id,
        row_number() over (partition by rule_items.context_id order by items.n_item, items.item_id) as place
    from {{ ref('rule_items') }} as rule_items
    inner join {{ ref('items') }} as items on rule_items.item_id = items.item_id
    where exists (select 1 from {{ ref('rule_targets') }})  -- the last round has nothing to repair

    union all

    select
        context_id,
        context_id as item_id,
        1 as place
    from {{ ref('rules') }}
    where comparison_id = 1 and (is_named or length = 0)
)

select
    {% for place in places %}
    max(case when place = {{ place }} then item_id else 0 end) as item_{{ place }},
    {% endfor %}
    context_id
from placed
group by context_id

-- One row per item that records are matched on, from a column or a description. Items in one `slot`
-- are rival values of one property, and numbers on one `scale` can be subtracted. Rules hold
-- `property` and `value`, or in words `rule_label`, so the numbers of one bin are one item there.
with items as (
    select
        item_id,
        case when min(label) is null then 'missing' when is_concept then 'concept' else 'property' end as role,
        attribute as property,
        min(rule_value) as value,
        attribute || ' = ' || min(label) as label,
        attribute || case when is_range then ' ' else ' = ' end || min(rule_value) as rule_label,
        case when not is_concept then attribute end as slot,
        case when number is not null then '' end as scale,
        number,
        concept
    from {{ ref('column_items') }}
    group by item_id, attribute, is_concept, is_range, number, concept
    {% if audit.matching.description_column %}

    union all

    select
        items.item_id,
        items.role,
        columns.name as property,
        case when items.role != 'unknown' then items.label end as value,
        items.label,
        items.label as rule_label,
        case
            when items.role not in ('concept', 'unknown')
                then concat_ws(
                    {{ separator() }},
                    items.category,
                    coalesce(items.part, ''),
                    case when not items.is_exclusive or items.is_negated then items.term end
                )
        end as slot,
        case
            when items.is_negated then null
            when items.lower_bound = items.upper_bound then '=' || coalesce(items.unit, '')
            when items.lower_bound is not null and items.upper_bound is null then '>' || coalesce(items.unit, '')
            when items.upper_bound is not null and items.lower_bound is null then '<' || coalesce(items.unit, '')
        end as scale,
        coalesce(items.lower_bound, items.upper_bound) as number,
        case when items.role = 'concept' then items.term end as concept
    from {{ ref('parsed_items') }} as items
    inner join {{ ref('item_categories') }} as columns on items.category = columns.category
    {% endif %}
)

select
    *,
    case when role != 'concept' and value is not null then {{ hash_of(['property', 'value']) }} end as rule_item_id
from items

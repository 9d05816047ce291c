-- One row per set of items in a rule, in words and as SWRL atoms.
{% set items = range(1, audit.matching.options.max_length + 1) | prefixed('item_') %}
{% set atom = swrl_property('labels.property', 'labels.value') %}
with members as (
    select distinct
        itemset_id,
        {{ spread(items or ['cast(null as bigint)']) }} as rule_item_id
    from {{ ref('concept_itemsets') }}
),

labels as (
    select distinct
        rule_item_id,
        property,
        value,
        rule_label
    from {{ ref('match_items') }}
    where rule_item_id is not null
)

select
    members.itemset_id,
    cast(count(labels.rule_item_id) as integer) as length,
    {{ ordered_list('labels.rule_label', ' and ', 'labels.property, labels.value') }} as context,
    ' ^ ' || {{ ordered_list(atom, ' ^ ', 'labels.property, labels.value') }} as atoms
from members
left join labels on members.rule_item_id = labels.rule_item_id
group by members.itemset_id

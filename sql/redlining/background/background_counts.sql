-- One row per frequent context on the shared attributes, and cell of the background. As in the
-- miner, each step trades one attribute's leaf for an item or for none, and merges equal rows.
{% set ids = rows('background_attributes') | map(attribute='attribute_id') | list %}
{% set context_id = exclusive_or(['earlier.context_id', 'choices.item_id']) %}
with choices as (
    select
        attribute_id,
        leaf,
        item_id
    from {{ ref('item_leaves') }}

    union

    select
        attribute_id,
        leaf,
        0 as item_id
    from {{ ref('background_values') }}
),

step_0 as (
    select
        cast(0 as bigint) as context_id,
        *
    from {{ ref('background_profiles') }}
),

{% for id in ids %}
step_{{ loop.index }} as (
    select
        {{ context_id }} as context_id,
        {% for later in ids[loop.index:] %}
        earlier.leaf_{{ later }},
        {% endfor %}
        earlier.cell_id,
        cast(sum(earlier.n) as bigint) as n
    from step_{{ loop.index0 }} as earlier
    inner join choices on choices.attribute_id = {{ id }} and earlier.leaf_{{ id }} = choices.leaf
    where {{ context_id }} in (select frequent.context_id from {{ ref('context_ids') }} as frequent)
    group by all
){{ ',' if not loop.last }}

{% endfor %}
select * from step_{{ ids | length }}

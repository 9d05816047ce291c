-- One row per frequent context whose last item is on this pass's attribute.
{% set plan = row('search_plan') %}
{% set field = this_pass %}
{% set words = range(plan.n_key_words) %}
with by_leaf as (
    select
        {% for word in words %}
        {{ through_field(field, word) }} as prefix_{{ word }},
        {% endfor %}
        {{ counter_sums(plan) }}
    from {{ latest.projections }}
    where {{ field_of(field) }} != 0
    group by all
),

by_item as (
    {% if field.is_nested %}
    select
        {% for word in words %}
        {{ with_field(field, word, 'by_leaf.prefix_', 'items.code') }} as prefix_{{ word }},
        {% endfor %}
        {{ counter_sums(plan) }}
    from by_leaf
    inner join {{ ref('item_leaves') }} as items
        on items.attribute_id = {{ field.attribute_id }} and items.leaf = {{ field_of(field, 'by_leaf.prefix_') }}
    group by all
    {% else %}
    select * from by_leaf
    {% endif %}
)

select
    {% for word in words %}
    prefix_{{ word }}{{ ' + 1' if word == 0 }} as key_{{ word }},
    {% endfor %}
    {{ counter_columns(plan) }}
from by_item
where {{ context_size(rows('counter_fields')) }} >= {{ plan.min_rows }}

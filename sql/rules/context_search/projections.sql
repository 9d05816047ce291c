-- One row per frequent prefix and distinct remainder. In a key, the fields up to this pass's hold
-- the prefix's items, and the later ones still hold a record's leaves.
{% set plan = row('search_plan') %}
{% set max_length = latest.length_cap.row.max_length %}
{% set field = this_pass %}
{% set words = range(plan.n_key_words) %}
{% set n_fields = rows('key_fields') | length %}
{% if field.position < n_fields %}
with keeping as (
    {% if field.is_nested %}
    select
        {% for word in words %}
        {{ with_field(field, word, 'projections.key_', 'items.code') }}{{ ' + 1' if word == 0 }} as key_{{ word }},
        {% endfor %}
        {{ counter_sums(plan) }}
    from {{ latest.projections }} as projections
    inner join {{ ref('item_leaves') }} as items
        on items.attribute_id = {{ field.attribute_id }} and items.leaf = {{ field_of(field, 'projections.key_') }}
    {% else %}
    select
        {% for word in words %}
        projections.key_{{ word }}{{ ' + 1' if word == 0 }} as key_{{ word }},
        {% endfor %}
        {{ counter_columns(plan) }}
    from {{ latest.projections }} as projections
    {% endif %}
    {% if max_length < n_fields %}
    -- A prefix goes on only if it has room for more than `completions` has counted.
    where {{ key_length(plan, 'projections.key_') }} + {{ 2 if 'completions' in done else 1 }} < {{ max_length }}
    {% endif %}
    {{ 'group by all' if field.is_nested }}
)

-- Each row goes on without an item on this attribute, and merges with those that now equal it.
select
    {% for word in words %}
    {{ with_field(field, word, 'projections.key_', 0) }} as key_{{ word }},
    {% endfor %}
    {{ counter_sums(plan) }}
from {{ latest.projections }} as projections
{% if max_length < plan.max_length %}
where {{ key_length(plan, 'projections.key_') }} < {{ max_length }}
{% endif %}
group by all

union all

-- It also goes on with each such item that leaves its prefix frequent.
select keeping.*
from keeping
semi join {{ latest.extensions }} as frequent on {{ starts_with_key(field, 'keeping.key_', 'frequent.key_') }}
{% endif %}

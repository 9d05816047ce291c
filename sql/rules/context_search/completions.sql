-- One row per frequent context of the greatest length whose last item but one is on this pass's
-- attribute. Counting the last item straight away saves carrying rows for the longest prefixes,
-- which would be most of the work on a wide table. Where that work is small, it is skipped.
{% set plan = row('search_plan') %}
{% set max_length = latest.length_cap.row.max_length %}
{% set field = this_pass %}
{% set words = range(plan.n_key_words) %}
{% set n_fields = rows('key_fields') | length %}
{% set is_large = latest.projections.n_rows * plan.n_counter_words > 1000000 %}
{% set is_worthwhile = is_large or field.is_nested or n_fields - field.position > 10 %}
{% if is_worthwhile and 2 <= max_length < n_fields and max_length - 2 < field.position < n_fields %}
-- The frequent contexts to complete, with this attribute's item traded back for each of its leaves.
with prefixes as (
    select distinct
        {% for word in words %}
        {{ with_field(field, word, 'extensions.key_', 'items.leaf') }}{{ ' - 1' if word == 0 }} as prefix_{{ word }},
        {% endfor %}
        items.leaf
    from {{ latest.extensions }} as extensions
    inner join {{ ref('item_leaves') }} as items
        on items.attribute_id = {{ field.attribute_id }} and items.code = {{ field_of(field, 'extensions.key_') }}
    where {{ key_length(plan, 'extensions.key_') }} = {{ max_length - 1 }}
),

heads as materialized (
    select
        *,
        cast(row_number() over (order by {{ words | prefixed('prefix_') | join(', ') }}) as integer) as head_id
    from prefixes
),

later as (
    select * from {{ ref('key_fields') }}
    where position > {{ field.position }}
),

numbered as (
    select
        heads.head_id,
        tails.*
    from {{ latest.projections }} as tails
    inner join heads on {{ starts_with_key(field, 'tails.key_', 'heads.prefix_') }}
),

by_leaves as (
    select
        numbered.head_id,
        later.attribute_id,
        cast({{ field_of_row('later', 'numbered.key_', words[field.word:]) }} as integer) as leaf,
        {{ counter_sums(plan) }}
    from numbered
    cross join later
    group by all
),

by_items as (
    select
        {% for word in words %}
        {{ with_field(field, word, 'heads.prefix_', 'items.code') }}{{ ' + 2' if word == 0 }}
        + case when later.word = {{ word }} then cast(last_items.code as bigint) << later.shift else 0 end
            as key_{{ word }},
        {% endfor %}
        {{ counter_sums(plan) }}
    from by_leaves
    inner join heads on by_leaves.head_id = heads.head_id
    inner join later on by_leaves.attribute_id = later.attribute_id
    inner join {{ ref('item_leaves') }} as items
        on items.attribute_id = {{ field.attribute_id }} and heads.leaf = items.leaf
    inner join {{ ref('item_leaves') }} as last_items
        on by_leaves.attribute_id = last_items.attribute_id and by_leaves.leaf = last_items.leaf
    group by all
)

select * from by_items
where {{ context_size(rows('counter_fields')) }} >= {{ plan.min_rows }}
{% endif %}

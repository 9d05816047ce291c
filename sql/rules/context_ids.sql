-- One row per frequent context, with its id: the exclusive or of its items' ids. So it is the same
-- in every run, and taking an item out is one more exclusive or.
{% set plan = row('search_plan') %}
{% set search = row('search_summary') %}
{% set ids = ['cast(0 as bigint)'] %}
{% for field in rows('key_fields') %}
{% set items = rows('items') | selectattr('attribute_id', 'eq', field.attribute_id) %}
{% do ids.append(nth(items | map(attribute='item_id'), field_of(field), 0)) %}
{% endfor %}
{% if plan.is_length_fixed and search.is_length_lowered %}
{{ refuse(too_many_contexts(plan)) }}
{% endif %}
select
    {{ exclusive_or(ids) }} as context_id,
    cast({{ key_length(plan) }} as integer) as length,
    *
from {{ ref('context_search') }}
where {{ key_length(plan) }} <= {{ search.max_length }}

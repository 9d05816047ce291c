-- One row per frequent context, decoded. Its id is the exclusive or of its items' ids, so it is
-- the same in every run, and taking an item out is one more exclusive or.
{% set plan = row('search_plan') %}
{% set search = row('search_summary') %}
{% set ids, texts = ['cast(0 as bigint)'], ['null'] %}
{% for field in rows('key_fields') | sort(attribute='attribute_id') %}
{% set items = rows('items') | selectattr('attribute_id', 'eq', field.attribute_id) | list %}
{% do ids.append(nth(items | map(attribute='item_id'), field_of(field), 0)) %}
{% do texts.append(nth(items | map(attribute='text'), field_of(field))) %}
{% endfor %}
{{ refuse_too_many_contexts(plan, plan.max_contexts + 2 if search.is_length_lowered else 0) }}
select
    {{ exclusive_or(ids) }} as context_id,
    case
        when {{ key_length(plan) }} = 0 then '(all rows)'
        else concat_ws(' and ', {{ texts | join(', ') }})
    end as context,
    cast({{ key_length(plan) }} as integer) as length,
    *
from {{ ref('context_search') }}
where {{ key_length(plan) }} <= {{ search.max_length }}

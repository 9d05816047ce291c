-- One row per frequent context, with its text. It is a view, so that the text is stored only once.
select
    *,
    case
        when length = 0 then '(all rows)'
        else concat_ws(
            ' and ',
            {% for field in rows('key_fields') | sort(attribute='attribute_id') %}
            {% set items = rows('items') | selectattr('attribute_id', 'eq', field.attribute_id) %}
            {{ nth(items | map(attribute='text'), field_of(field)) }},
            {% endfor %}
            null
        )
    end as context
from {{ ref('context_ids') }}

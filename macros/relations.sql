{# Making and joining tables. #}

{# Objects from the settings as a table. `types` maps each attribute to its SQL type. #}
{% macro literal_rows(objects, types) -%}
select
{% for name, type in types.items() %}
        cast(v{{ loop.index }} as {{ type }}) as {{ name }}{{ ',' if not loop.last }}
{% endfor %}
    from (
        values
{% for object in objects or [none] %}
        ({% for name in types %}{{ (object[name] if object else none) | literal }}{{ ', ' if not loop.last }}{% endfor %}){{ ',' if not loop.last }}
{% endfor %}
    ) as literals ({% for name in types %}v{{ loop.index }}{{ ', ' if not loop.last }}{% endfor %})
    where {{ (objects | length > 0) | literal }}
{%- endmacro %}

{# A `from` item: the rows of a relation, each with the `values` that `lookup` holds for the raw text
   of its columns c<id>, named <value>_<id>. Planning takes seconds if a select has 100 joins. #}
{% macro with_lookups(relation, lookup, key, ids, values) -%}
{% set batches = ids | batch(16) | list %}
{% for batch in batches | reverse %}
(select
{% for id in batch %}
    {% for value in values %}lookup_{{ id }}.{{ value }} as {{ value }}_{{ id }}, {% endfor +%}
{% endfor %}
    so_far.*
from
{% endfor %}
{{ relation }}
{%- for batch in batches %} as so_far
{% for id in batch %}
left join {{ lookup }} as lookup_{{ id }} on lookup_{{ id }}.{{ key }} = {{ id }} and so_far.c{{ id }} = lookup_{{ id }}.raw
{% endfor %}
{{ fence() if not loop.last }})
{%- endfor %}
{%- endmacro %}

{# A join condition: the two tables are equal in each of these columns. #}
{% macro agree(first, second, columns) -%}
{% for column in columns %}{{ first }}.{{ column }} = {{ second }}.{{ column }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}

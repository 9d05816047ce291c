-- One row per cell of the background and combination of leaves. People with a value that no
-- audited row has are left out: the data can't be about them.
{% set attributes = rows('background_attributes') %}
select
    people.cell_id,
    {% for attribute in attributes %}
    values_{{ loop.index }}.leaf as leaf_{{ attribute.attribute_id }},
    {% endfor %}
    cast(sum(people.weight) as bigint) as n
from {{ ref('staged_background').keyed_rows }} as people
{% for attribute in attributes %}
inner join {{ ref('background_values') }} as values_{{ loop.index }}
    on
        values_{{ loop.index }}.attribute_id = {{ attribute.attribute_id }}
        and coalesce(people.key_{{ attribute.background_id }}, '') = values_{{ loop.index }}.value_key
{% endfor %}
where people.weight > 0
group by all

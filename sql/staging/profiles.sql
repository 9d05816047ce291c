-- One row per distinct combination of codes, with the number of people who share it.
select
    {% for attribute in rows('attributes') %}
    leaf_{{ attribute.attribute_id }},
    {% endfor %}
    {% for context in audit.contexts %}
    named_{{ context.id }},
    {% endfor %}
    cell_id,
    cast(sum(weight) as bigint) as weight
from {{ ref('records') }}
group by all

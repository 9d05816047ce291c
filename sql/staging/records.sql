-- One row per audited source row, in integer codes: its cell, its leaf of each attribute
-- (0: missing), and whether it is in each named context. Distances also need its plain numbers.
{% set attributes = rows('attributes') %}
{% set ids = attributes | map(attribute='attribute_id') | list %}
{% set coded = with_lookups(ref('identified_rows'), ref('raw_leaves'), 'attribute_id', ids, ['leaf', 'number']) %}
select
    identified.record_id,
    identified.weight,
    identified.score,
    {% if audit.truth %}
    identified.truth,
    {% endif %}
    {% for attribute in attributes %}
    coalesce(identified.leaf_{{ attribute.attribute_id }}, 0) as leaf_{{ attribute.attribute_id }},
    {% if attribute.is_ordered %}
    identified.number_{{ attribute.attribute_id }},
    {% endif %}
    {% endfor %}
    {% for context in audit.contexts %}
    coalesce({{ context.condition.sql }}, false) as named_{{ context.id }},
    {% endfor %}
    cells.cell_id
from {{ coded }} as identified
inner join {{ ref('cells') }} as cells on {{ same_cell('identified', audit.groups) }}

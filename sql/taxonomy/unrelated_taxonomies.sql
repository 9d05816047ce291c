-- The first attribute whose taxonomy holds none of its values, with the commonest of them.
{% if audit.columns | selectattr('kind', 'eq', 'taxonomy') | list %}
select
    attributes.attribute,
    attribute_values.label as value
from {{ ref('attributes') }} as attributes
inner join {{ ref('attribute_values') }} as attribute_values on attributes.attribute_id = attribute_values.attribute_id
anti join {{ ref('named_concepts') }} as concepts on attributes.attribute_id = concepts.attribute_id
where attributes.kind = 'taxonomy' and attribute_values.value_key is not null
order by attributes.attribute_id asc, attribute_values.n desc, attribute_values.label asc
limit 1
{% endif %}

-- One row per value that its attribute's taxonomy lacks.
select
    attributes.attribute,
    attribute_values.label as value,
    attribute_values.n as n_rows
from {{ ref('attribute_values') }} as attribute_values
inner join {{ ref('attributes') }} as attributes on attribute_values.attribute_id = attributes.attribute_id
anti join {{ ref('named_concepts') }} as concepts
    on {{ agree('attribute_values', 'concepts', ['attribute_id', 'value_key']) }}
where attributes.kind = 'taxonomy' and attribute_values.value_key is not null

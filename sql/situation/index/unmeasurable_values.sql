-- The first value that has no place on its attribute's scale.
select
    attributes.attribute,
    attributes.kind,
    attribute_values.label as value
from {{ ref('chosen_attributes') }} as attributes
inner join {{ ref('attribute_values') }} as attribute_values on attributes.attribute_id = attribute_values.attribute_id
where
    case attributes.kind
        when 'ratio' then attribute_values.number <= 0
        when 'asymmetric'
            then attribute_values.label is not null and {{ read_as('boolean', 'attribute_values.label') }} is null
    end
order by attributes.attribute_id, attribute_values.number, attribute_values.label
limit 1

-- One row per value that its attribute's taxonomy lacks.
select leaves.*
from {{ ref('leaves') }} as leaves
inner join {{ ref('attributes') }} as attributes on leaves.attribute_id = attributes.attribute_id
anti join {{ ref('leaf_concepts') }} as concepts
    on leaves.attribute_id = concepts.attribute_id and leaves.leaf = concepts.leaf
where attributes.kind = 'taxonomy'

select attribute
from {{ ref('attributes') }}
where
    kind = 'taxonomy'
    and attribute_id not in (select concepts.attribute_id from {{ ref('leaf_concepts') }} as concepts)
order by attribute_id

-- One row per leaf of a taxonomy attribute and concept that includes it.
select distinct
    leaves.attribute_id,
    leaves.leaf,
    paths.ancestor as concept,
    paths.distance
from {{ ref('value_leaves') }} as leaves
inner join {{ ref('named_concepts') }} as concepts
    on leaves.attribute_id = concepts.attribute_id and leaves.value_key = concepts.value_key
inner join {{ ref('ancestor_search') }} as paths
    on concepts.attribute_id = paths.attribute_id and concepts.concept = paths.concept

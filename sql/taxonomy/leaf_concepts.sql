-- One row per leaf of a taxonomy attribute and concept that includes it.
select
    leaves.attribute_id,
    leaves.leaf,
    closure.ancestor as concept,
    closure.distance
from {{ ref('leaves') }} as leaves
inner join {{ ref('attributes') }} as attributes on leaves.attribute_id = attributes.attribute_id
inner join {{ ref('taxonomy_closure') }} as closure
    on attributes.attribute = closure.attribute and lower(leaves.label) = {{ value_key('closure.concept') }}

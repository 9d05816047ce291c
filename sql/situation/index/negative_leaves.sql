-- One row per leaf of an asymmetric attribute that says no.
select
    leaves.attribute_id,
    leaves.leaf
from {{ ref('leaves') }} as leaves
inner join {{ ref('situation_attributes') }} as attributes on leaves.attribute_id = attributes.attribute_id
where attributes.kind = 'asymmetric' and not {{ read_as('boolean', 'leaves.label') }}

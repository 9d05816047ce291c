-- One row per pair of leaves with a common ancestor: 1 - 2^-edges, by the nearest such ancestor.
select
    one.attribute_id,
    one.leaf,
    other.leaf as other_leaf,
    1 - power(0.5, min(one.distance + other.distance)) as distance
from {{ ref('leaf_concepts') }} as one
inner join {{ ref('leaf_concepts') }} as other on one.attribute_id = other.attribute_id and one.concept = other.concept
where one.attribute_id in (select chosen.attribute_id from {{ ref('situation_attributes') }} as chosen)
group by one.attribute_id, one.leaf, other.leaf

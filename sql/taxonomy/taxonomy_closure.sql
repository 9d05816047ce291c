-- One row per concept and ancestor, itself included. The edges are known to have no cycle.
with recursive edges as (
    select
        attribute_id,
        child,
        parent,
        {{ value_key('child') }} as child_key,
        {{ value_key('parent') }} as parent_key
    from {{ ref('taxonomy_edges') }}
),

concepts as (
    select
        attribute_id,
        {{ value_key('name') }} as concept_key,
        min(name) as concept
    from (select attribute_id, {{ spread(['child', 'parent']) }} as name from edges) as names
    where name is not null
    group by all
),

paths as (
    select
        attribute_id,
        concept_key,
        concept_key as ancestor_key,
        0 as distance
    from concepts

    union

    select
        paths.attribute_id,
        paths.concept_key,
        edges.parent_key as ancestor_key,
        paths.distance + 1 as distance
    from paths
    inner join edges on paths.attribute_id = edges.attribute_id and paths.ancestor_key = edges.child_key
    where edges.parent_key != edges.child_key
)

select
    columns.name as attribute,
    concepts.concept,
    ancestors.concept as ancestor,
    min(paths.distance) as distance
from paths
inner join concepts
    on paths.attribute_id = concepts.attribute_id and paths.concept_key = concepts.concept_key
inner join concepts as ancestors
    on paths.attribute_id = ancestors.attribute_id and paths.ancestor_key = ancestors.concept_key
inner join {{ ref('source_columns') }} as columns on paths.attribute_id = columns.id
group by all

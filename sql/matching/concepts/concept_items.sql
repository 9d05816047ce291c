-- One row per comparison, profile and item that enough records with θ share. Besides its properties,
-- a profile has as items its concepts and all that include them, up to Thing.
with items as (
    select
        profile_items.profile_id,
        false as is_concept,
        properties.rule_item_id
    from {{ ref('profile_items') }} as profile_items
    inner join {{ ref('match_items') }} as properties on profile_items.item_id = properties.item_id
    where properties.rule_item_id is not null

    union all

    select distinct
        concepts.profile_id,
        true as is_concept,
        lineages.ancestor_id as rule_item_id
    from {{ ref('profile_concepts') }} as concepts
    inner join {{ ref('concept_lineages') }} as lineages on concepts.concept = lineages.concept

    union all

    select distinct
        profile_id,
        true as is_concept,
        0 as rule_item_id
    from {{ ref('profile_counts') }}
),

counted as (
    select
        counts.comparison_id,
        counts.adverse_protected + counts.adverse_reference as n_adverse,
        items.*
    from {{ ref('profile_counts') }} as counts
    inner join items on counts.profile_id = items.profile_id
),

frequent as (
    select
        counted.comparison_id,
        counted.rule_item_id
    from counted
    inner join {{ ref('rule_floors') }} as floors on counted.comparison_id = floors.comparison_id
    group by counted.comparison_id, counted.rule_item_id
    having sum(counted.n_adverse) >= min(floors.min_records)
)

select
    counted.comparison_id,
    counted.profile_id,
    counted.is_concept,
    counted.rule_item_id
from counted
semi join frequent on {{ agree('counted', 'frequent', ['comparison_id', 'rule_item_id']) }}

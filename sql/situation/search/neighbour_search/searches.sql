-- One row per search: its point, and a radius that surely holds its neighbours. Of several orders,
-- the first two give a radius that is tight enough.
{% set plan, attributes = row('situation_plan'), rows('situation_attributes') %}
with by_order as (
    select
        nearby.search_id,
        {{ radius(cost(attributes, plan, 'queries', 'others'), plan) }} as radius
    from {{ latest.nearby }} as nearby
    inner join {{ ref('points') }} as queries on nearby.search_id // 2 = queries.point_id
    inner join {{ ref('sorted_points') }} as sorted_points on nearby.cell_id = sorted_points.cell_id
    inner join {{ ref('points') }} as others on sorted_points.point_id = others.point_id
    {{ join_taxonomies(attributes, ref('taxonomy_paths'), 'queries', 'others') }}
    where nearby.order_id < 2 and sorted_points.order_id < 2
    group by nearby.search_id, nearby.order_id
),

tightest as (
    select
        search_id,
        search_id % 2 = 1 as is_own_side,
        min(radius) as radius
    from by_order
    group by search_id
)

select
    tightest.*,
    points.*
from tightest
inner join {{ ref('points') }} as points on tightest.search_id // 2 = points.point_id
order by tightest.is_own_side

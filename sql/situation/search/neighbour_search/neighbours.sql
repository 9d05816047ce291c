-- One row per search and point among its k nearest people, without the one who is searched for.
-- The people tied at the k-th distance each count as `share` of a neighbour.
{% set plan, attributes = row('situation_plan'), rows('situation_attributes') %}
with measured as (
    select
        searches.search_id,
        others.point_id,
        others.weight - cast(others.point_id = searches.point_id as integer) as weight,
        {{ cost(attributes, plan, 'searches', 'others') }} as cost
    from {{ latest.prospects }} as prospects
    inner join {{ latest.searches }} as searches on prospects.search_id = searches.search_id
    inner join {{ ref('points') }} as others on prospects.point_id = others.point_id
    {{ join_taxonomies(attributes, ref('taxonomy_paths'), 'searches', 'others') }}
),

radii as (
    select
        search_id,
        {{ radius('cost', plan) }} as radius
    from measured
    group by search_id
),

outward as (
    select
        measured.*,
        cast(sum(measured.weight) over (nearest range unbounded preceding) as bigint) as n_through,
        cast(sum(measured.weight) over (nearest range between current row and current row) as bigint) as n_tied
    from measured
    inner join radii on measured.search_id = radii.search_id
    where measured.cost <= radii.radius and measured.weight > 0
    window nearest as (
        partition by measured.search_id
        order by {{ cost_rank('measured.cost') }}{{ ', measured.point_id' if plan.are_ties_by_id }}
    )
)

select
    search_id,
    point_id,
    weight,
    cost,
    least(1, ({{ plan.k }} - n_through + n_tied) / n_tied) as share,
    {{ this_pass.is_exact | literal }} as is_exact
from outward
where n_through - n_tied < {{ plan.k }}

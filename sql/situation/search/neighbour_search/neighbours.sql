-- One row per search and point among its k nearest people, without the one who is searched for.
-- The people tied at the k-th distance each count as `share` of a neighbour.
{% set plan, attributes = row('situation_plan'), rows('situation_attributes') %}
with measured as (
    {{ measure_pairs(latest.prospects, latest.searches, ref('points'), ref('taxonomy_paths'), attributes, plan) }}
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

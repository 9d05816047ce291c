-- One row per search and point that could be within its radius.
{% set plan, attributes = row('situation_plan'), rows('situation_attributes') %}
with pairs as (
    select
        searches.search_id,
        others.point_id,
        searches.radius,
        {{ point_bound(attributes, rows('signatures'), plan, 'searches', 'others') }} as bound
    from {{ latest.probes if this_pass.is_exact else latest.nearby }} as cells
    inner join {{ latest.searches }} as searches on cells.search_id = searches.search_id
    inner join {{ ref('sorted_points') }} as others on cells.cell_id = others.cell_id
    {{ fence() }}
)

select {{ 'all' if this_pass.is_exact else 'distinct' }}
    search_id,
    point_id
from pairs
where bound <= radius

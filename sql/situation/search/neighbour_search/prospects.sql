-- One row per search and point that could be one of its neighbours.
{% set plan, attributes = row('situation_plan'), rows('situation_attributes') %}
{% if this_pass.is_exact %}
with far_cells as materialized (
    select
        probes.search_id,
        probes.cell_id
    from {{ latest.probes }} as probes
    inner join {{ latest.radii }} as radii on probes.search_id = radii.search_id
    where not probes.is_close and probes.bound <= radii.radius
)

{{ scan_cells('far_cells', latest.radii, ref('sorted_points'), attributes, rows('signatures'), plan) }}

union all

select close_points.*
from {{ latest.close_points }} as close_points
inner join {{ latest.radii }} as radii on close_points.search_id = radii.search_id
where close_points.bound <= radii.radius
{% else %}
with found as (
    {{ scan_cells(latest.nearby, latest.searches, ref('sorted_points'), attributes, rows('signatures'), plan) }}
)

select distinct
    search_id,
    point_id
from found
{% endif %}

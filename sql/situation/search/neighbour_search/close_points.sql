-- One row per search and point in its closest cells that could be within its radius. Those cells are
-- a small part of the probes, but hold most of the neighbours.
{% set plan, attributes = row('situation_plan'), rows('situation_attributes') %}
{% if this_pass.is_exact %}
with close_cells as (
    select * from {{ latest.probes }}
    where is_close
)

{{ scan_cells('close_cells', latest.searches, ref('sorted_points'), attributes, rows('signatures'), plan) }}
{% endif %}

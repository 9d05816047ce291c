-- One row per search and cell that could hold a point within its radius; only the exact search needs
-- them. A branch for each side keeps this a cross join, which is much faster than a join on the side.
{% set plan, attributes = row('situation_plan'), rows('situation_attributes') %}
{% for population in [this_pass.protected_population, this_pass.reference_population] if this_pass.is_exact %}
select
    searches.search_id,
    cells.cell_id
from {{ latest.searches }} as searches
cross join {{ ref('cell_bounds') }} as cells
where
    searches.is_own_side = {{ loop.first | literal }}
    and cells.population_id = {{ population }}
    and {{ cell_bound(attributes, rows('signatures'), plan, 'searches', 'cells') }} <= searches.radius
{{ 'union all' if not loop.last }}
{% endfor %}

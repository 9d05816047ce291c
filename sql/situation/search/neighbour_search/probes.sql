-- One row per search and cell that could hold a point within its radius; only the exact search needs
-- them. A branch for each side keeps this a cross join, which is much faster than a join on the side.
{% set plan, attributes = row('situation_plan'), rows('situation_attributes') %}
{% if this_pass.is_exact %}
with pairs as (
    {% for population in [this_pass.protected_population, this_pass.reference_population] %}
    select
        searches.search_id,
        cells.cell_id,
        searches.radius,
        {{ cell_bound(attributes, rows('signatures'), plan, 'searches', 'cells') }} as bound
    from {{ latest.searches }} as searches
    cross join {{ ref('cell_bounds') }} as cells
    where searches.is_own_side = {{ loop.first | literal }} and cells.population_id = {{ population }}
    {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    search_id,
    cell_id,
    bound,
    bound <= 0.5 * radius as is_close
from pairs
where bound <= radius
{% endif %}

-- One row per search: the tighter radius that its close points give.
{% set plan, attributes = row('situation_plan'), rows('situation_attributes') %}
{% if this_pass.is_exact %}
with measured as (
    {{ measure_pairs(latest.close_points, latest.searches, ref('points'), ref('taxonomy_paths'), attributes, plan) }}
),

tighter as (
    select
        search_id,
        {{ radius('cost', plan) }} as radius
    from measured
    group by search_id
)

select
    searches.* exclude (radius),
    least(searches.radius, tighter.radius) as radius
from {{ latest.searches }} as searches
left join tighter on searches.search_id = tighter.search_id
{% endif %}

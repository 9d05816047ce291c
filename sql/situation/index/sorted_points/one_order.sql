-- One row per point, with its cell in this pass's order. A protected point also has a place among
-- the cells of its reference population.
{% set plan, order_id = row('situation_plan'), this_pass.order_id %}
{% set numbers = rows('situation_attributes') | selectattr('is_ordered') | map(attribute='attribute_id') %}
{% set bounded = rows('signatures') | map(attribute='name') | list + numbers | prefixed('x_') %}
with placed as (
    select
        *,
        count(case when population_id = reference_population then 1 end) over curve as n_reference_before,
        row_number() over curve as position
    from {{ ref('points') }}
    window curve as (
        partition by reference_population
        order by
            {% for key in rows('sort_keys') | selectattr('order_id', 'eq', order_id) | sort(true, attribute='width') %}
            {% if key.is_ordered %}
            cast(floor((x_{{ key.attribute_id }} + {{ key.shift }}) / {{ key.width }}) as real),
            {% else %}
            x_{{ key.attribute_id }},
            {% endif %}
            {% endfor %}
            point_id
        rows unbounded preceding
    )
),

counted as (
    select
        *,
        row_number() over (partition by population_id order by position) // {{ plan.cell_size }} as own_place
    from placed
)

select
    {% for name in bounded %}
    {{ name }},
    {% endfor %}
    point_id,
    cast(population_id as smallint) as population_id,
    cast({{ order_id }} as smallint) as order_id,
    cast(own_place as integer) as own_place,
    cast(n_reference_before // {{ plan.cell_size }} as integer) as reference_place,
    {{ index_cell('population_id', order_id, 'own_place', plan) }} as cell_id
from counted

-- One row per order and point, with its cell. A protected point also has a place among the cells of
-- its reference population.
{% set plan = row('situation_plan') %}
{% set numbers = rows('situation_attributes') | selectattr('is_ordered') | map(attribute='attribute_id') %}
{% set bounded = rows('signatures') | map(attribute='name') | list + numbers | prefixed('x_') %}
with placed as (
    {% for order_id in range(plan.n_orders) %}
    select
        *,
        {{ order_id }} as order_id,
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
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- A grouping with one protected population needs no second sort to count its points.
counted as (
    select
        *,
        case
            when population_id = reference_population then n_reference_before
            {% if rows('situation_comparisons') | unique(attribute='grouping_id') | list == rows('situation_comparisons') %}
            else position - n_reference_before
            {% else %}
            else row_number() over (partition by order_id, population_id order by position)
            {% endif %}
        end // {{ plan.cell_size }} as own_place
    from placed
)

select
    {% for name in bounded %}
    {{ name }},
    {% endfor %}
    point_id,
    cast(population_id as smallint) as population_id,
    cast(order_id as smallint) as order_id,
    cast(own_place as integer) as own_place,
    cast(n_reference_before // {{ plan.cell_size }} as integer) as reference_place,
    {{ index_cell('population_id', 'order_id', 'own_place', plan) }} as cell_id
from counted

-- One row per order and sort key. From wide to narrow, an order's keys trace a Z-order curve on a
-- shifted grid of its own. A number is cut at widths of about 8, 4, 2, …; a code has a width from
-- 0.5 to 4, so that the orders differ in which mismatches they forgive.
{% set n_ordered = rows('situation_attributes') | selectattr('is_ordered') | list | length %}
with attributes as (
    select
        *,
        row_number() over (order by attribute_id) as place
    from {{ ref('situation_attributes') }}
),

-- Sines stand in for random numbers, because they are the same in every run and on every engine.
draws as (
    select
        orders.k as order_id,
        attributes.attribute_id,
        attributes.is_ordered,
        abs(sin(orders.k * 1000 + attributes.place)) * 1e4 % 1 as stretch,
        abs(cos(orders.k * 1000 + attributes.place)) * 1e4 % 1 as shift
    from attributes
    cross join {{ whole_numbers(0, row('situation_plan').n_orders - 1) }} as orders
)

select
    draws.order_id,
    draws.attribute_id,
    draws.is_ordered,
    round(draws.shift * 32, 6) as shift,
    round(power(2, case
        when draws.is_ordered then draws.stretch + 2.5 - levels.k else 3 * draws.stretch - 1
    end), 9) as width
from draws
cross join {{ whole_numbers(0, 3 + 16 // (n_ordered or 1)) }} as levels
where levels.k = 0 or draws.is_ordered

-- One row per order in which the points are sorted.
select k as order_id from {{ whole_numbers(0, row('situation_plan').n_orders - 1) }} as orders

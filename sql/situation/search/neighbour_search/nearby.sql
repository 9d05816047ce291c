-- One row per search in this batch and cell near it in some order. A search is a protected point and
-- the side that it looks at: search_id is twice the point's id, plus 1 for its own side.
{% set plan = row('situation_plan') %}
{% set own, other = this_pass.protected_population, this_pass.reference_population %}
{% set population = 'case when sides.k = 1 then %d else %d end' % (own, other) %}
{% set place = 'case when sides.k = 1 then queries.own_place else queries.reference_place end + steps.k' %}
select
    2 * queries.point_id + sides.k as search_id,
    queries.order_id,
    {{ index_cell(population, 'queries.order_id', 'cast(' ~ place ~ ' as bigint)', plan) }} as cell_id
from {{ ref('sorted_points') }} as queries
cross join {{ whole_numbers(0, 1) }} as sides
cross join {{ whole_numbers(-plan.reach, plan.reach) }} as steps
where
    queries.population_id = {{ own }}
    and queries.point_id % {{ this_pass.n_batches }} = {{ this_pass.batch }}

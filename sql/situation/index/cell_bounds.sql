-- One row per cell of the first order: its points' signature bits, and the box around their numbers.
{% set numbers = rows('situation_attributes') | selectattr('is_ordered') | map(attribute='attribute_id') %}
{% set coordinates = numbers | prefixed('x_') %}
select
    {% for signature in rows('signatures') %}
    bit_or({{ signature.name }}) as {{ signature.name }},
    {% endfor %}
    {% for x in coordinates %}
    min({{ x }}) as {{ x }}_low,
    max({{ x }}) as {{ x }}_high,
    case when count({{ x }}) = count(*) then max({{ x }}) - min({{ x }}) end as {{ x }}_span,
    {% endfor %}
    cell_id,
    population_id
from {{ ref('sorted_points') }}
where order_id = 0
group by cell_id, population_id
order by population_id

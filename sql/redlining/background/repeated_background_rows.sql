-- The first combination of values that several rows of the background count.
{% set background = audit.background %}
{% set ids = background.columns | map(attribute='id') | reject('eq', background.count_column) %}
select
    min(row_position) as first_position,
    max(row_position) as last_position,
    min(weight) as least,
    max(weight) as most
from {{ ref('staged_background').keyed_rows }}
group by {{ ids | prefixed('key_') | join(', ') }}
having count(*) > 1
order by first_position
limit 1

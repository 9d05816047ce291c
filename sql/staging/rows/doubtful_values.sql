-- One row per column of the question that holds a usual spelling of "missing" as an ordinary value.
{% set ids = audit.columns | selectattr('role', 'in', ['group', 'decision']) | map(attribute='id') | list %}
with cells as (
    select
        n,
        {{ spread(ids or [0]) }} as column_id,
        {{ spread(ids | prefixed('c', '_text') or ['null']) }} as value
    from {{ ref('row_tallies') }}
    where is_audited
)

select
    column_id,
    min(value) as value,
    cast(sum(n) as bigint) as n
from cells
where lower(value) in ('na', 'n/a', '#n/a', 'nan', 'null', '?', '-', '.')
group by column_id

-- The first row that totals the groups. A total over an attribute does no harm: it matches no value
-- of the source, and is left out.
{% set ids = audit.background.columns | selectattr('role', 'eq', 'group') | map(attribute='id') | list %}
with long_rows as (
    select
        row_position,
        {{ spread(ids) }} as column_id,
        {{ spread(ids | prefixed('key_')) }} as value
    from {{ ref('staged_background').keyed_rows }}
)

select * from long_rows
where value in ('total', 'all')
order by row_position, column_id
limit 1

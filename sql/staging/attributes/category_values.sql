-- One row per way to divide the rows by group, category, and value of an attribute with few values.
-- A group that lists values of a column divides them in two ways: by its sides, and by that column.
{% set coded = rows('attribute_statistics') | selectattr('n_values', 'in', range(2, 61)) %}
{% set ids = coded | map(attribute='attribute_id') | sort %}
{% set listing = audit.groups | selectattr('protected') | selectattr('protected.alternatives') | list %}
{% set sides = audit.groups | map(attribute='id') | prefixed('side_') %}
{% set divisions = sides + listing | map(attribute='id') | prefixed('text_') %}
{% if ids and divisions %}
with divided as (
    select
        {% for group in audit.groups %}
        nullif(nullif(group_{{ group.id }}, ''), 'other') as side_{{ group.id }},
        {% endfor %}
        {% for group in listing %}
        lower(c{{ group.protected.column_ids[0] }}_text) as text_{{ group.id }},
        {% endfor %}
        *
    from {{ ref('labelled_rows') }}
),

counted as (
    {{ count_each_column('divided', ids, row('row_totals').n_audited, divisions) }}
),

placed as (
    select
        attribute_id,
        raw,
        {{ spread(range(divisions | length)) }} as division,
        {{ spread(divisions) }} as category,
        n
    from counted
)

select
    placed.division,
    placed.category,
    placed.attribute_id,
    known.value_key,
    cast(sum(placed.n) as bigint) as n
from placed
left join {{ ref('raw_values') }} as known on {{ agree('placed', 'known', ['attribute_id', 'raw']) }}
where placed.category is not null
group by all
{% else %}
{{ literal_rows([], {
    'division': 'integer', 'category': 'varchar', 'attribute_id': 'integer', 'value_key': 'varchar', 'n': 'bigint'
}) }}
{% endif %}

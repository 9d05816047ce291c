-- One row per record and population that it is in, with its coordinates. Equal records are one
-- point, unless ties go by id: then each is its own, and points are numbered in the order of ids.
{% set attributes = rows('situation_attributes') %}
{% set coordinates = attributes | map(attribute='attribute_id') | prefixed('x_') %}
{% set are_ties_by_id = row('situation_plan').are_ties_by_id %}
with populations as (
    select distinct
        cells.cell_id,
        comparisons.reference_population,
        case
            when cells.side = 'protected' then comparisons.protected_population else comparisons.reference_population
        end as population_id
    from {{ ref('situation_comparisons') }} as comparisons
    inner join {{ ref('comparison_cells') }} as cells on comparisons.comparison_id = cells.comparison_id
    where comparisons.reason is null and cells.side in ('protected', 'reference')
),

placed as (
    select
        populations.population_id,
        populations.reference_population,
        {% for attribute in attributes %}
        {% set id = attribute.attribute_id %}
        {% set noes = rows('negative_leaves') | selectattr('attribute_id', 'eq', id) | map(attribute='leaf') %}
        {{ coordinate(attribute, 'records', noes) }} as x_{{ id }},
        {% endfor %}
        records.record_id,
        records.weight,
        records.is_adverse,
        records.badness
    from {{ ref('rated_records') }} as records
    inner join populations on records.cell_id = populations.cell_id
)

select
    *,
    cast(dense_rank() over (
        order by {{ (['population_id'] + (['record_id'] if are_ties_by_id else coordinates)) | join(', ') }}
    ) as integer) as point_id
from placed

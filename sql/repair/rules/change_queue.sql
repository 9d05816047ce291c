-- One row per person who may be changed, placed in bitmaps in the order of changing: those in the
-- fewest protected groups first, and then those of the lowest impact.
{% set leaves = rows('attributes') | map(attribute='attribute_id') | prefixed('leaf_') + ['cell_id'] %}
{% set named = audit.contexts | map(attribute='id') | prefixed('named_') %}
with protections as (
    select distinct
        cell_id,
        n_protections
    from {{ ref('favoured_cells') }}
),

queued as (
    select
        people.row_position,
        people.weight,
        {{ (leaves + named) | prefixed('people.') | join(', ') }},
        cast(sum(people.weight) over (
            order by protections.n_protections, impacts.impact, people.tiebreak, people.row_position
            rows unbounded preceding
        ) as bigint) as n_up_to
    from {{ ref('repair_people') }} as people
    inner join {{ ref('profile_impacts') }} as impacts on {{ agree('people', 'impacts', leaves) }}
    inner join protections on people.cell_id = protections.cell_id
),

persons as (
    select
        *,
        {{ spread_to('weight') if audit.count_column else 1 }} as person
    from queued
)

select
    * exclude (weight, n_up_to, person),
    cast((n_up_to - person) // {{ word_bits }} as integer) as word,
    cast(1 as bigint) << ((n_up_to - person) % {{ word_bits }}) as bit
from persons

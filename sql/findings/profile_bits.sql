-- One row per profile, with its place in the bitmaps. The profiles in one word share a cell and a
-- weight, so the people in a set of them are counted by counting bits. Sorting keeps bitmaps sparse.
{% set leaves = rows('sorting_attributes')[:8] | map(attribute='attribute_id') | prefixed('leaf_') %}
with numbered as (
    select
        *,
        row_number() over (order by {{ (['cell_id', 'weight'] + leaves) | join(', ') }}) as position,
        dense_rank() over (order by cell_id, weight) as class
    from {{ ref('profiles') }}
    where exists (select 1 from {{ ref('candidates') }})
)

select
    * exclude (position, class),
    cast(position // {{ word_bits }} + class as integer) as word,
    cast(1 as bigint) << (position % {{ word_bits }}) as bit
from numbered

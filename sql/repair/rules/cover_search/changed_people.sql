-- One row per person changed in this pass, packed into bitmaps of their own: they are few beside the
-- queue, and every target is recounted over them. A word's people share a cell and a new state.
{% set leaves = rows('attributes') | map(attribute='attribute_id') | prefixed('leaf_') %}
{% set named = audit.contexts | map(attribute='id') | prefixed('named_') %}
with people as (
    select
        {{ (leaves + named + ['cell_id']) | prefixed('queue.') | join(', ') }},
        {{ 'taken.comparison_id' if audit.repair.changes == 'group' else 'cast(null as integer)' }} as joined_id
    from {{ latest.taken }} as taken
    inner join {{ ref('change_queue') }} as queue on taken.word = queue.word and taken.bit = queue.bit
),

numbered as (
    select
        *,
        row_number() over (partition by cell_id, joined_id order by {{ leaves[:8] | join(', ') or 'cell_id' }})
        - 1 as position
    from people
)

select
    * exclude (position),
    cast(dense_rank() over (order by cell_id, joined_id, position // {{ word_bits }}) as integer) as word,
    cast(1 as bigint) << (position % {{ word_bits }}) as bit
from numbered

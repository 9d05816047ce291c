-- One row per candidate's context and word in which it holds some profile.
{% set size = row('bitmap_size') %}
{% set later_places = range(2, size.max_length + 1) %}
-- A shorter context repeats one of its items, which changes no intersection.
with contexts as (
    select
        {% for place in range(1, size.max_length + 1) %}
        max(case when place = least({{ place }}, length) then item_number end) * {{ size.n_words }} as slot_{{ place }},
        {% endfor %}
        bitmap_id
    from {{ ref('candidate_items') }}
    group by bitmap_id
),

rarest as (
    select
        contexts.*,
        items.word,
        items.bits
    from {{ ref('item_bits') }} as items
    inner join contexts on items.first_slot = contexts.slot_1
    {{ fence() }}
),

intersections as (
    select
        rarest.bitmap_id,
        rarest.word,
        {{ (['rarest.bits'] + later_places | prefixed('items_', '.bits')) | join(' & ') }} as bits
    from rarest
    {% for place in later_places %}
    inner join {{ ref('item_bits') }} as items_{{ place }}
        on rarest.slot_{{ place }} + rarest.word = items_{{ place }}.slot
    {% endfor %}
    {{ fence() }}
)

select * from intersections
where bits != 0

union all

select distinct
    candidates.bitmap_id,
    given.word,
    given.bits
from {{ ref('given_bits') }} as given
inner join {{ ref('candidates') }} as candidates on given.context_id = candidates.context_id

-- One row per candidate context and word in which it holds some profile.
{% set places = range(2, row('longest_candidate').length + 1) %}
with item_lists as (
    select
        context_id,
        {% for place in places %}
        max(case when place = {{ place }} then item_id end) as item_{{ place }},
        {% endfor %}
        max(case when place = 1 then item_id end) as item_1
    from {{ ref('candidate_items') }}
    group by context_id
),

intersections as (
    select
        item_lists.context_id,
        bits_1.word,
        bits_1.bits
        {% for place in places %}
        & case when item_lists.item_{{ place }} is null then -1 else coalesce(bits_{{ place }}.bits, 0) end
        {% endfor %}
            as bits
    from item_lists
    inner join {{ ref('item_bits') }} as bits_1 on item_lists.item_1 = bits_1.item_id
    {% for place in places %}
    left join {{ ref('item_bits') }} as bits_{{ place }}
        on item_lists.item_{{ place }} = bits_{{ place }}.item_id and bits_1.word = bits_{{ place }}.word
    {% endfor %}
)

select * from intersections
where bits != 0
{% for context in [none] + rows('named_contexts') %}

union all

select
    {{ context.context_id if context else 0 }} as context_id,
    word,
    bit_or(bit) as bits
from {{ ref('profile_bits') }}
where {{ 'named_' ~ context.id if context else 'true' }}
group by word
{% endfor %}

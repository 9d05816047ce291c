-- One row per parent that still has contenders: the one that becomes a finding.
{% set may_narrow = latest.contenders.n_rows and (number == 0 or 0 in latest.winners.rows | map(attribute='depth')) %}
with leaders as (
    select * from {{ latest.contenders }}
    qualify row_number() over (
        partition by parent_id order by round(evidence, 6) desc, penalty asc, n_context asc, context_id asc
    ) = 1
),

{% if may_narrow %}
-- The contexts that have each of a leader's items, or a narrower one.
within as (
    select
        leaders.parent_id,
        narrow.bitmap_id
    from leaders
    inner join {{ ref('candidate_items') }} as wide on leaders.bitmap_id = wide.bitmap_id
    inner join {{ ref('wider_items') }} as widening on wide.item_id = widening.wider_item_id
    inner join {{ ref('candidate_items') }} as narrow on widening.item_id = narrow.item_id
    where leaders.depth = 0
    group by leaders.parent_id, narrow.bitmap_id
    having count(*) = max(wide.length)
),

-- Pooling can lend a context the evidence of one of its parts, and more. So a leader without a parent
-- finding gives way to the part that best accounts for its gap, and goes on with the rest of its rows.
parts as (
    select
        part.*,
        leaders.bitmap_id as leader_bitmap_id,
        part.penalty - leaders.penalty as extra_penalty,
        {{ counts_between('leaders', 'part', two_by_two, 'rest_') }}
    from leaders
    inner join {{ latest.contenders }} as part on leaders.parent_id = part.parent_id
    left join within on part.parent_id = within.parent_id and part.bitmap_id = within.bitmap_id
    where leaders.depth = 0 and (leaders.context_id = 0 or within.bitmap_id is not null)
),

weighed as (
    {{ with_narrowing_gain('parts') }}
),
{% endif %}

choices as (
    select
        *,
        bitmap_id as leader_bitmap_id,
        1e-3 as gain
    from leaders
    {% if may_narrow %}
    union all
    select
        * exclude (narrowing_gain, extra_penalty, {{ two_by_two | prefixed('rest_') | join(', ') }}),
        narrowing_gain - extra_penalty as gain
    from weighed
    {% endif %}
)

select
    candidate_id,
    comparison_id,
    context_id,
    bitmap_id,
    parent_id,
    depth,
    leader_bitmap_id,
    evidence,
    {{ two_by_two | join(', ') }},
    dense_rank() over (order by parent_id) * {{ row('bitmap_size').n_words }} as first_slot
from choices
qualify row_number() over (
    partition by parent_id order by round(gain, 6) desc, round(evidence, 6) desc, n_context asc, context_id asc
) = 1

-- One row per parent that still has contenders: the one that becomes a finding.
with leaders as (
    select * from {{ latest.contenders }}
    qualify row_number() over (
        partition by comparison_id, parent_context_id
        order by round(evidence, 6) desc, penalty asc, n_context asc, context_id asc
    ) = 1
),

-- The candidates that have each of a leader's items, or a narrower one.
within as (
    select
        leaders.comparison_id,
        narrow.context_id
    from leaders
    inner join {{ ref('candidate_items') }} as wide on leaders.context_id = wide.context_id
    inner join {{ ref('wider_items') }} as widening on wide.item_id = widening.wider_item_id
    inner join {{ ref('candidate_items') }} as narrow on widening.item_id = narrow.item_id
    where leaders.depth = 0
    group by leaders.comparison_id, narrow.context_id
    having count(*) = max(wide.length)
),

-- Pooling can lend a context the evidence of one of its parts, and more. So a leader gives way to
-- the part that best accounts for its gap, and goes on as a contender on the rest of its rows.
parts as (
    select
        part.*,
        leaders.context_id as leader_context_id,
        part.penalty - leaders.penalty as extra_penalty,
        {{ counts_between('leaders', 'part', two_by_two, 'rest_') }}
    from leaders
    inner join {{ latest.contenders }} as part
        on leaders.comparison_id = part.comparison_id and leaders.parent_context_id = part.parent_context_id
    left join within on part.comparison_id = within.comparison_id and part.context_id = within.context_id
    where leaders.depth = 0 and (leaders.context_id = 0 or within.context_id is not null)
),

choices as (
    select
        * exclude (extra_penalty, {{ two_by_two | prefixed('rest_') | join(', ') }}),
        {{ narrowing_gain('', 'rest_') }} - extra_penalty as gain
    from parts

    union all

    select
        *,
        context_id as leader_context_id,
        1e-3 as gain
    from leaders
)

select
    comparison_id,
    parent_context_id,
    depth,
    context_id,
    leader_context_id,
    evidence
from choices
qualify row_number() over (
    partition by comparison_id, parent_context_id
    order by round(gain, 6) desc, round(evidence, 6) desc, n_context asc, context_id asc
) = 1

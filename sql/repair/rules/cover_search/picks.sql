-- One row per target in turn and person that it takes: the first in the queue who are in its context
-- and lack its proxy, for as long as it would still be past alpha without them.
{% set is_needed = is_past_alpha(audit.rules, audit.redlining.threshold) %}
with memberships as (
    {{ with_members(latest.turns, ref('queue_words'), row('search_summary').max_length) }}
),

offers as (
    select
        memberships.*,
        memberships.members & sides.changeable_bits & unchanged.bits & ~coalesce(proxy.bits, 0) as offered
    from memberships
    inner join {{ ref('queue_sides') }} as sides
        on memberships.comparison_id = sides.comparison_id and memberships.word = sides.word
    inner join {{ latest.unchanged }} as unchanged on memberships.word = unchanged.word
    left join {{ ref('queue_words') }} as proxy
        on nullif(memberships.proxy_id, 0) = proxy.item_id and memberships.word = proxy.word
),

queued as (
    select
        *,
        cast(sum(bit_count(offered)) over (partition by target_id order by word) as bigint)
        - bit_count(offered) as n_before
    from offers
    where offered != 0
),

-- Whole words are ruled out first, and only the others are taken apart into people.
by_word as (
    select
        * exclude ({{ all_counts | join(', ') }}),
        {{ counts_after(audit.repair.changes, 'n_before', 'n_before') }}
    from queued
),

people as (
    select
        by_word.*,
        cast(1 as bigint) << places.k as bit,
        bit_count(by_word.offered & ((cast(1 as bigint) << places.k) - 1)) as n_earlier
    from by_word
    inner join {{ whole_numbers(0, word_bits - 1) }} as places on (by_word.offered >> places.k) & 1 = 1
    where {{ is_needed }}
),

by_person as (
    select
        * exclude ({{ all_counts | join(', ') }}),
        {{ counts_after(audit.repair.changes, 'n_earlier', 'n_earlier') }}
    from people
)

select
    target_id,
    comparison_id,
    word,
    bit
from by_person
where {{ is_needed }}

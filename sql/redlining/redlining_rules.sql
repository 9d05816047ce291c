-- One row per comparison, proxy D and context B for which elb reaches alpha. However the favourable
-- decisions in D,B fell, `bound` / `n_rows` of its protected people are left with an adverse one.
{% set alpha = audit.redlining.threshold %}
with narrow as (
    select
        comparison_id,
        context_id,
        n_context as n_rows,
        adverse_context as adverse_rows,
        n_people as proxy_people,
        n_protected as proxy_protected,
        {{ wide_integer('n_protected') }} * n_context
        - {{ wide_integer('n_people') }} * (n_context - adverse_context) as bound
    from {{ ref('group_shares') }}
    where length > 0
),

-- A context's id is the xor of its items' ids, so another xor takes the proxy out of it.
split as (
    select
        narrow.*,
        items.item_id,
        {{ exclusive_or(['narrow.context_id', 'items.item_id']) }} as wide_id
    from narrow
    inner join {{ ref('rule_items') }} as items on narrow.context_id = items.context_id
    where narrow.bound > 0
),

-- elb is at most elift, so where that is known it rules out most contexts.
wide as (
    select * from {{ ref('group_shares') }}
    where basis = 'background' or {{ is_discriminatory('elift', alpha) }}
),

paired as (
    select
        wide.*,
        split.item_id,
        split.n_rows,
        split.adverse_rows,
        split.proxy_people,
        split.proxy_protected,
        split.bound,
        {{ wide_integer('wide.n_protected') }} * split.n_rows as scaled_protected
    from split
    inner join wide on split.comparison_id = wide.comparison_id and split.wide_id = wide.context_id
),

bounded as (
    select
        *,
        {{ ratio('bound * n_context', 'cast(scaled_protected * adverse_context as double)') }} as elb,
        {{ measure('elift') }} as elift,
        {{ ratio('n_protected', 'n_people') }} * adverse_context as expected
    from paired
    where {{ is_redlining('bound', 'scaled_protected', alpha) }}
)

select
    bounded.comparison,
    proxies.proxy,
    bounded.context,
    bounded.n_rows,
    bounded.n_context,
    {{ ratio('bounded.adverse_rows', 'bounded.n_rows') }} as gamma,
    {{ ratio('bounded.adverse_context', 'bounded.n_context') }} as delta,
    {{ ratio('bounded.proxy_protected', 'bounded.n_protected') }} as beta1,
    {{ ratio('bounded.proxy_protected', 'bounded.proxy_people') }} as beta2,
    bounded.elb,
    bounded.elift,
    (bounded.elb - 1) * bounded.expected as excess,
    proxies.is_proxy,
    bounded.basis,
    bounded.item_id,
    bounded.context_id,
    bounded.comparison_id
from bounded
inner join {{ ref('proxies') }} as proxies
    on bounded.comparison_id = proxies.comparison_id and bounded.item_id = proxies.item_id

-- One row per pair of readable rates that some pair of records has. One is worse when no part is
-- lower and some part is higher. Where a share and one amount pull apart, they meet at a price.
with rate_pairs as (
    select distinct
        protected_decision,
        reference_decision
    from {{ ref('row_pairs') }}
),

signed as (
    {% for side, sign in [('protected', 1), ('reference', -1)] %}
    select
        rate_pairs.*,
        parts.*,
        {{ sign }} as sign
    from rate_pairs
    inner join {{ ref('rate_parts') }} as parts on rate_pairs.{{ side }}_decision = parts.rate
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- Amounts are given in the larger unit that either rate uses. Its size leads its name, to find it by `max`.
differences as (
    select
        protected_decision,
        reference_decision,
        key,
        round(sum(sign * amount / size) * max(size), 10) as difference,
        substr(max(lpad(cast(size as varchar), 4, '0') || unit), 5) as unit,
        bool_and(is_on_whole) as is_on_whole,
        min(sign) as first_sign,
        max(sign) as last_sign
    from signed
    group by protected_decision, reference_decision, key
),

{% set is_other = "key != '%' and difference != 0" %}
compared as (
    select
        protected_decision,
        reference_decision,
        {{ pair_outcome('bool_or(difference > 0)', 'bool_or(difference < 0)') }} as outcome,
        coalesce(max(case when key = '%' then difference end), 0) + 0 as gap,
        count(case when {{ is_other }} then 1 end) as n_others,
        max(case when {{ is_other }} and unit is not null then difference end) as specific_gap,
        max(case when {{ is_other }} then unit end) as unit,
        bool_and(is_on_whole or difference = 0) as is_on_whole
    from differences
    group by protected_decision, reference_decision
    having min(first_sign) < max(last_sign)
)

select
    protected_decision,
    reference_decision,
    outcome,
    gap,
    case when n_others = 1 then specific_gap end as specific_gap,
    case when n_others = 1 then unit end as unit,
    case when outcome = 'depends' and n_others = 1 and is_on_whole then -specific_gap / nullif(gap, 0) end as break_even
from compared

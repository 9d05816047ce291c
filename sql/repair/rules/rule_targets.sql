-- One row per rule to repair. Under elift that is every rule past alpha. Under another measure it
-- is only the significant ones, which stay targets while their p-value may be within `ln_bar`.
-- A redlining rule's `bound` is the fewest protected rows with its proxy that can be adverse.
{% set n_significant, n_tests = row('finding_bar').n_significant, row('test_family').n_tests %}
with in_scope as (
    {% if audit.rules.measure == 'elift' %}
    select
        *,
        0 as ln_bar
    from {{ ref('rules') }}
    {% else %}
    select
        rules.*,
        case
            when rules.context_id = 0 and summary.verdict = 'adverse impact' then 0
            else 1e-9 + ln({{ critical_p(audit.rules.correction, audit.rules.significance, n_significant, n_tests) }})
        end as ln_bar
    from {{ ref('rules') }} as rules
    inner join {{ ref('group_summary') }} as summary on rules.comparison_id = summary.comparison_id
    left join {{ ref('significant_rules') }} as tests
        on rules.comparison_id = tests.comparison_id and rules.context_id = tests.context_id
    where
        least(summary.n_protected, summary.n_reference) >= {{ fewest_to_accuse }}
        and (tests.context_id is not null or (rules.context_id = 0 and summary.verdict = 'adverse impact'))
    {% endif %}
),

targets as (
    select
        *,
        cast(0 as bigint) as proxy_id,
        cast(null as varchar) as proxy,
        cast(0 as bigint) as bound
    from in_scope
    where is_discriminatory and {{ audit.repair.is_direct | literal }}
    {% if audit.repair.is_indirect %}

    union all

    select
        in_scope.*,
        redlining.item_id as proxy_id,
        redlining.proxy,
        narrow.n_protected - narrow.n_context + narrow.adverse_context as bound
    from in_scope
    inner join {{ ref('redlining_rules') }} as redlining
        on in_scope.comparison_id = redlining.comparison_id and in_scope.context_id = redlining.context_id
    inner join {{ ref('rules') }} as narrow
        on
            redlining.comparison_id = narrow.comparison_id
            and narrow.context_id = {{ exclusive_or(['redlining.context_id', 'redlining.item_id']) }}
    {% endif %}
)

select
    cast(row_number() over (order by comparison, context_id, proxy_id) as integer) as target_id,
    comparison_id,
    comparison,
    context_id,
    context,
    proxy_id,
    proxy,
    bound,
    ln_bar,
    {{ all_counts | join(', ') }}
from targets

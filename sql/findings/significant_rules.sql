-- One row per rule whose gap is significant after correction, whatever its size.
{% set family = row('test_family') %}
-- A p-value is at least the chance of the table itself, which rules most out without a sum.
with in_play as (
    select
        comparison_id,
        context_id,
        length,
        is_discriminatory,
        {{ all_counts | join(', ') }}
    from {{ ref('rules') }}
    where
        {{ is_protected_worse() }}
        and {{ ln_hypergeometric() }} <= 1e-9 + ln(
            {{ critical_p(audit.rules.correction, audit.rules.significance, family.n_worse, family.n_tests) }}
        )
),

tested as (
    {{ with_fisher('in_play') }}
),

corrected as (
    {{ with_correction('tested', audit.rules.correction, family.n_tests) }}
)

select * from corrected
where ln_q <= ln({{ audit.rules.significance | literal }})

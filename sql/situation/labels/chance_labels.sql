-- One row per comparison: how many adverse records would be labelled if group made no difference.
-- Then the matching decisions among a record's neighbours would fall on the two sides at random.
-- Shared ties average over more people than k, so each side counts at its effective size.
with tables as (
    select
        comparison_id,
        protected_neighbours,
        reference_neighbours,
        round(protected_effective) as n_protected,
        round(reference_effective) as n_reference,
        round(p_protected * n_protected + p_reference * n_reference) as adverse_protected,
        0 as adverse_reference,
        sum(weight) as n_records
    from {{ ref('neighbourhoods') }}
    where is_adverse and p_protected + p_reference is not null
    group by all
),

chances as (
    {{ with_chance_of('tables', is_labelled(
        '(k / n_protected)', 'protected_neighbours',
        '((adverse_protected - k) / n_reference)', 'reference_neighbours',
        audit.situation.label
    )) }}
)

-- Whole billionths add up to the same in any order.
select
    comparison_id,
    sum(n_records * cast(chance * 1e9 as bigint)) / 1e9 as n_expected
from chances
group by comparison_id

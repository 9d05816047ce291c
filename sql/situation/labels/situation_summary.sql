-- One row per comparison: how many of its protected records were tested, and with what result.
with totals as (
    select
        comparison_id,
        {{ sum_where('n_people', 'diff is not null') }} as n_tested,
        {{ sum_where('n_people', 'diff is not null and is_adverse') }} as n_adverse,
        {{ sum_where('n_people', 'is_discriminated') }} as n_discriminated,
        {{ sum_where('n_people', 'is_favoured') }} as n_favoured
    from {{ ref('situation_tests') }}
    group by comparison_id
)

select
    comparisons.comparison,
    coalesce(totals.n_tested, 0) as n_tested,
    accounting.n_protected - coalesce(totals.n_tested, 0) as n_not_assessable,
    totals.n_adverse,
    totals.n_discriminated,
    case when totals.n_tested is not null then coalesce(chance.n_expected, 0) end as expected_by_chance,
    totals.n_favoured,
    {{ row('situation_plan').k }} as k,
    recalls.recall as search_recall,
    comparisons.reason,
    comparisons.comparison_id
from {{ ref('situation_comparisons') }} as comparisons
inner join {{ ref('row_accounting') }} as accounting on comparisons.comparison_id = accounting.comparison_id
left join totals on comparisons.comparison_id = totals.comparison_id
left join {{ ref('chance_labels') }} as chance on comparisons.comparison_id = chance.comparison_id
left join {{ ref('search_recall') }} as recalls on comparisons.protected_population = recalls.population_id

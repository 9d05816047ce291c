-- One row per tested record with the adverse decision, in a comparison that has labelled ones. It is
-- also the first pool of the search for rules: no rule is finished, and the open one has no item.
select
    cast(row_number() over () as integer) as row_id,
    tests.comparison_id,
    tests.record_id,
    tests.n_people as n,
    case when tests.is_discriminated then tests.n_people else 0 end as n_labelled,
    1 as rule_number,
    0 as length,
    0 as first_attribute_id,
    0 as last_attribute_id,
    true as is_in_rule
from {{ ref('situation_tests') }} as tests
inner join {{ ref('situation_summary') }} as summary on tests.comparison_id = summary.comparison_id
where tests.is_adverse and tests.diff is not null and summary.n_discriminated > 0

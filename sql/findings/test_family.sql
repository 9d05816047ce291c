-- One row: how many tests the run makes. A rule with an empty side is no test, and a rule against
-- a reference that was picked from several counts once for each of them.
select
    {{ sum_where('comparisons.n_choices', 'rules.n_protected > 0 and rules.n_reference > 0') }} as n_tests,
    {{ sum_where(1, is_protected_worse()) }} as n_worse
from {{ ref('rules') }} as rules
inner join {{ ref('comparisons') }} as comparisons on rules.comparison_id = comparisons.comparison_id

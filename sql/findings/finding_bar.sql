-- One row: the p-values that the search for findings asks of its own tests. Holm's later, laxer
-- steps don't carry over to them, since a rule can be significant and still add nothing.
{% set n_tests = row('test_family').n_tests %}
{% set rank = 1 if audit.rules.correction == 'holm' else 'count(*)' %}
select
    {{ critical_p(audit.rules.correction, audit.rules.significance, rank, n_tests) }} as gap_p,
    {{ critical_p('holm', audit.rules.significance, 1, n_tests) }} as child_p,
    count(*) as n_significant
from {{ ref('significant_rules') }}

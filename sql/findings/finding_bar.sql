-- One row: the p-value that a further test must reach, as if it had been one of the run's tests.
select
    {{ critical_p(audit.rules.correction, audit.rules.significance, 'count(*)', row('test_family').n_tests) }} as critical_p
from {{ ref('significant_rules') }}

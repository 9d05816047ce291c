-- One row per comparison, with its verdict as it is printed.
-- `no evidence` is of adverse impact, and would read as denying a gap that is significant.
select
    *,
    case when verdict = 'no evidence' and is_significant then 'smaller gap' else verdict end as worded_verdict
from {{ ref('group_summary') }}

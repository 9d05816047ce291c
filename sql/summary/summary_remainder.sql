-- One row per kind of thing that a repair left, and reason for it.
select
    kind,
    reason,
    count(*) as n
from {{ ref('repair_remainder') }}
group by kind, reason

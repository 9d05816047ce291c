-- One row per recent run that searched for findings on the same decision as the last one.
with last_run as (
    select * from {{ ref('runs') }}
    qualify row_number() over (order by run_id desc) = 1
)

select
    runs.run_id,
    runs.started_at,
    runs.n_findings,
    runs.n_new,
    runs.n_findings - runs.n_new as n_persisting,
    runs.n_resolved,
    runs.source_hash = lag(runs.source_hash) over (order by runs.run_id) as is_same_data,
    runs.settings = lag(runs.settings) over (order by runs.run_id) as is_same_settings
from {{ ref('runs') }} as runs
inner join last_run on runs.decision is not distinct from last_run.decision
where runs.n_findings is not null
qualify row_number() over (order by runs.run_id desc) <= 12

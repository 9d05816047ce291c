-- One row: the run that made these results.
select
    run_id,
    source,
    source_hash,
    n_findings,
    previous_run_id
from {{ ref('runs') }}
qualify run_id = max(run_id) over ()

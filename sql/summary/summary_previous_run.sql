-- One row, or none: the run with whose findings the last one's were compared.
select
    runs.run_id,
    runs.source,
    runs.source_hash
from {{ ref('runs') }} as runs
inner join {{ ref('summary_last_run') }} as last_run on runs.run_id = last_run.previous_run_id

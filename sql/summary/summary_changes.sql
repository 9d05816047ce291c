-- One row per finding that the last run made or resolved.
select
    history.finding_id,
    history.status,
    history.comparison,
    history.context,
    history.is_accepted,
    history.rank
from {{ ref('finding_history') }} as history
inner join {{ ref('summary_last_run') }} as last_run on history.run_id = last_run.run_id

-- One row per run that was completed.
with changes as (
    select
        count(case when status != 'resolved' then 1 end) as n_findings,
        count(case when status = 'new' then 1 end) as n_new,
        count(case when status = 'resolved' then 1 end) as n_resolved
    from {{ ref('finding_changes') }}
    having {{ row('current_run').is_followed | literal }}
)

select
    this_run.run_id,
    this_run.started_at,
    this_run.seconds,
    this_run.source,
    this_run.source_hash,
    this_run.source_files,
    cast({{ row('row_totals').n_input | literal if is_on('row_totals') else 'null' }} as bigint) as n_input,
    this_run.decision,
    changes.n_findings,
    changes.n_new,
    changes.n_resolved,
    case when changes.n_findings is not null then this_run.previous_run_id end as previous_run_id,
    this_run.settings,
    this_run.timings,
    this_run.engine,
    this_run.evenhand_version,
    this_run.duckdb_version,
    this_run.format_version
from {{ ref('current_run') }} as this_run
left join changes on true
{% if is_on('past_runs') %}
union all
select * from {{ ref('past_runs') }}
{% endif %}

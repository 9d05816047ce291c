-- One row: this run, numbered, with the last one that searched for findings on the same decision.
{% set is_followed = 'this_run.follows_findings' if is_on('findings') and is_on('comparisons') else 'false' %}
select
    this_run.*,
    {{ is_followed }} as is_followed,
    {% if is_on('past_runs') %}
    (select max(past.run_id) + 1 from {{ ref('past_runs') }} as past) as run_id,
    (
        select max(past.run_id) from {{ ref('past_runs') }} as past
        where past.decision = this_run.decision and past.n_findings is not null
    ) as previous_run_id
    {% else %}
    1 as run_id,
    cast(null as integer) as previous_run_id
    {% endif %}
from {{ ref('this_run') }} as this_run

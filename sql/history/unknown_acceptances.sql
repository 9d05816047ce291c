-- Accepted findings that no run has had. Only a run that searched for findings can tell.
{% if row('current_run').is_followed %}
select finding_id
from {{ ref('accepted') }}
where finding_id not in (select history.finding_id from {{ ref('finding_history') }} as history)
order by finding_id
{% endif %}

-- Under the defaults an untestable comparison is only reported, since the other analyses stand.
{% if audit.situation.is_configured %}
select
    comparison,
    reason
from {{ ref('situation_comparisons') }}
qualify count(reason) over () = count(*) over ()
order by comparison_id
{% endif %}

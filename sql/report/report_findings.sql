-- One row per finding that the page lists, with its rates.
select
    findings.*,
    {{ adverse_rates('findings') }},
    parents.rank as parent_rank,
    count(*) over () as n_findings
from {{ ref('findings') }} as findings
left join {{ ref('findings') }} as parents on findings.parent_id = parents.finding_id
qualify findings.rank <= {{ most_findings_reported }}

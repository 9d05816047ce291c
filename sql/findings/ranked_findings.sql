-- One row per finding. Those that stand alone come first, then their children, each by evidence.
with identified as (
    select
        winners.*,
        'F' || left(md5(comparisons.comparison || {{ separator() }} || winners.context_id), 10) as finding_id
    from {{ ref('finding_search') }} as winners
    inner join {{ ref('comparisons') }} as comparisons on winners.comparison_id = comparisons.comparison_id
)

select
    findings.finding_id,
    cast(row_number() over (
        order by findings.depth asc, round(findings.evidence, 6) desc, findings.comparison_id asc, findings.context_id asc
    ) as integer) as rank,
    findings.comparison_id,
    findings.context_id,
    parents.finding_id as parent_id
from identified as findings
left join identified as parents
    on findings.comparison_id = parents.comparison_id and findings.parent_context_id = parents.context_id

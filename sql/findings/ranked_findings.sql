-- One row per finding. Those without a parent come first, then their children, each by evidence.
with winners as (
    select * from {{ ref('second_search') }}
    union all
    select * from {{ ref('finding_search') }}
    where comparison_id not in (select broad.comparison_id from {{ ref('broad_findings') }} as broad)
),

identified as (
    select
        winners.* exclude (evidence),
        round(case when winners.depth = 0 then whole.evidence else winners.evidence end, 6) as evidence,
        'F' || left(md5(comparisons.comparison || {{ separator() }} || winners.context_id), 10) as finding_id
    from winners
    inner join {{ ref('first_contenders') }} as whole on winners.candidate_id = whole.candidate_id
    inner join {{ ref('comparisons') }} as comparisons on winners.comparison_id = comparisons.comparison_id
)

select
    findings.finding_id,
    cast(row_number() over (
        order by findings.depth asc, findings.evidence desc, findings.comparison_id asc, findings.context_id asc
    ) as integer) as rank,
    findings.comparison_id,
    findings.context_id,
    findings.candidate_id,
    findings.bitmap_id,
    parents.finding_id as parent_id
from identified as findings
left join identified as parents on findings.parent_id = parents.candidate_id

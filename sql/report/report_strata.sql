-- One row per listed finding and stratum of the attribute that best accounts for its gap.
select
    strata.*,
    findings.rank,
    {{ adverse_rates('strata') }}
from {{ ref('finding_breakdowns') }} as strata
inner join {{ ref('findings') }} as findings
    on
        strata.finding_id = findings.finding_id
        and strata.attribute = coalesce(findings.explained_by, findings.adjusted_for)
where findings.rank <= {{ most_findings_reported }}
qualify row_number() over (
    partition by strata.finding_id order by strata.n_protected + strata.n_reference desc, strata.position asc
) <= 15

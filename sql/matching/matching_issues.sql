-- One row per audited record and fault in it. None of them stops the run, or makes two records match.
with records as (
    select * from {{ ref('match_rows') }}
),

issues as (
    select
        records.row_position,
        case when described.has_missing then 'missing value' else 'nothing to match on' end as issue,
        cast(null as varchar) as value
    from records
    left join {{ ref('row_profiles') }} as profiles on records.row_position = profiles.row_position
    left join {{ ref('match_profiles') }} as described on profiles.profile_id = described.profile_id
    where records.is_compared and coalesce(described.has_missing, true)

    union all

    select
        row_position,
        case when given_id is null then 'missing id' else 'repeated id' end as issue,
        given_id as value
    from {{ ref('repeated_ids') }}
    {% if audit.matching.rate_column %}

    union all

    select
        records.row_position,
        case when records.decision is null then 'missing rate' else 'unreadable rate' end as issue,
        records.decision as value
    from records
    anti join {{ ref('rate_parts') }} as parts on records.decision = parts.rate
    {% endif %}
)

select
    records.record_id,
    issues.issue,
    issues.value,
    records.is_compared
from issues
inner join records on issues.row_position = records.row_position

-- One row per two concepts that meet in a candidate pair, and are the same or have a common ancestor:
-- 2^-edges between them.
with placed as (
    select * from {{ ref('profile_slots') }}
    {% if rows('matched_columns') | selectattr('is_concept') | list %}
    -- Thing, which has no attribute, then stands for a missing concept, and that agrees with nothing.
    where concept is not null and attribute != ''
    {% else %}
    where concept is not null
    {% endif %}
),

meetings as (
    select distinct
        one.attribute,
        one.concept,
        other.concept as other_concept
    from {{ ref('near_candidates') }} as pairs
    inner join placed as one on pairs.protected_profile = one.profile_id
    inner join placed as other on pairs.reference_profile = other.profile_id and one.attribute = other.attribute
),

lineages as (
    select distinct
        placed.attribute,
        placed.concept,
        coalesce(closure.ancestor, placed.concept) as ancestor,
        coalesce(closure.distance, 0) as distance
    from placed
    left join {{ ref('taxonomy_closure') }} as closure on {{ agree('placed', 'closure', ['attribute', 'concept']) }}
)

select
    meetings.attribute,
    meetings.concept,
    meetings.other_concept,
    power(0.5, min(one.distance + other.distance)) as closeness
from meetings
inner join lineages as one on {{ agree('meetings', 'one', ['attribute', 'concept']) }}
inner join lineages as other
    on meetings.other_concept = other.concept and {{ agree('one', 'other', ['attribute', 'ancestor']) }}
group by meetings.attribute, meetings.concept, meetings.other_concept

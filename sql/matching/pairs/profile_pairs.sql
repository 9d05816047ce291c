-- One row per matching pair of a protected and a reference profile. An exact pair has the concepts
-- that the two share, and a near one those of the protected profile.
with
{% if is_on('near_pairs') %}
concepts as (
    select
        profile_id,
        {{ sorted_terms("nullif(concept, 'Thing')") }} as concept
    from {{ ref('profile_concepts') }}
    group by profile_id
),

{% endif %}
exact as (
    select
        pairs.comparison_id,
        pairs.held,
        pairs.protected_profile,
        pairs.reference_profile,
        cast(1 as double) as similarity,
        {{ sorted_terms("nullif(pairs.concept, 'Thing')") }} as concept
    from {{ ref('signature_pairs') }} as pairs
    {% if is_on('nested_conditions') %}
    left join {{ ref('nested_conditions') }} as nested
        on {{ agree('pairs', 'nested', ['protected_conditions', 'reference_conditions']) }}
    where pairs.protected_conditions = pairs.reference_conditions or nested.protected_conditions is not null
    {% endif %}
    group by pairs.comparison_id, pairs.held, pairs.protected_profile, pairs.reference_profile
)

select * from exact
{% if is_on('near_pairs') %}

union all

select
    near.*,
    concepts.concept
from {{ ref('near_pairs') }} as near
anti join exact on {{ agree('near', 'exact', ['comparison_id', 'held', 'protected_profile', 'reference_profile']) }}
inner join concepts on near.protected_profile = concepts.profile_id
{% endif %}

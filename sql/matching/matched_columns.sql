-- One row per source column that a pair must agree on. The first with a taxonomy gives the concept.
-- Leaving a column out makes unlike records match, so that is done unasked only if it never repeats,
-- restates a group or follows the decision. In a small table any column may never repeat, so there
-- its name must tell.
{% set chosen = audit.matching.chosen_columns %}
{% set personal = '((first|last|full|sur|employee|staff|person|record).?)?(name|id|e-?mail)' %}
select
    attribute_id,
    attribute,
    kind,
    is_ordered,
    {% if audit.matching.description_column %}
    false as is_concept
    {% else %}
    coalesce(attribute_id = min(case when kind = 'taxonomy' then attribute_id end) over (), false) as is_concept
    {% endif %}
from {{ ref('attribute_kinds') }}
where
    n_values > 0
    {% if chosen is none %}
    and attribute_id not in (select recoded.attribute_id from {{ ref('recoded_groups') }} as recoded)
    {% if not (audit.matching.rate_column or audit.score_column) %}
    -- Records that agreed on a reason for refusal could never differ in their decision.
    and attribute_id not in (select late.attribute_id from {{ ref('late_columns') }} as late)
    {% endif %}
    and not (
        n_values = n_filled_rows
        and (
            coalesce(reason like 'identifier%' or reason like 'free text%', false)
            or {{ matches('lower(attribute)', personal) }}
        )
    )
    {% else %}
    and attribute_id in ({{ chosen | join(', ') or 0 }})
    {% endif %}

-- One row: into how many blocks the nominal properties are dealt. There is one more than the
-- mismatches that `similarity` allows, so a pair agrees on some whole block.
{% set similarity = audit.matching.options.similarity | float | literal %}
with sizes as (
    select
        (1 - {{ similarity }}) * (coalesce(max(n_properties), 0) + 1)
        {% if audit.matching.description_column %}
        / {{ similarity }}  -- a mismatch may be a property that only the other description states
        {% endif %}
            as n_mismatches,
        count(distinct case when is_nominal then slot_id end) as n_nominal
    from {{ ref('profile_slots') }}
),

wanted as (
    select
        floor(n_mismatches + 1e-6) + 1 as n_blocks,
        n_nominal
    from sizes
)

-- A pair may differ on every nominal property. Then one empty block makes all pairs candidates.
select
    n_blocks <= n_nominal as is_selective,
    cast(case when n_blocks <= n_nominal then n_blocks else 1 end as integer) as n_blocks
from wanted

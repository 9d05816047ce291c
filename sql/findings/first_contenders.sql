-- One row per candidate, before any finding has claimed a row. Parent -1 is the whole comparison.
select
    comparison_id,
    cast(-1 as bigint) as parent_context_id,
    0 as depth,
    context_id,
    {{ all_counts | join(', ') }},
    {% for name in two_by_two %}
    cast(0 as bigint) as rest_{{ name }},
    {% endfor %}
    penalty,
    -ln_p - penalty as evidence
from {{ ref('candidates') }}

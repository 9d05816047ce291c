-- One row per candidate attribute and distinct raw text. All cleaning is done here, and not per row.
{% set ids = audit.candidates | map(attribute='id') | list %}
with long_rows as (
    select
        weight,
        is_adverse,
        {{ spread(ids or [0]) }} as attribute_id,
        {{ spread(ids | prefixed('c') or ['cast(null as varchar)']) }} as raw
    from {{ ref('labelled_rows') }}
    where is_audited
),

counted as (
    select
        attribute_id,
        raw,
        count(*) as n_rows,
        {{ sum_where('weight') }} as n,
        {{ sum_where('weight', 'is_adverse') }} as n_adverse
    from long_rows
    group by attribute_id, raw
),

cleaned as (
    select
        *,
        {{ present_text('raw', audit.missing) }} as text
    from counted
)

select
    attribute_id,
    raw,
    n_rows,
    n,
    n_adverse,
    {{ plain_spelling('text') }} as spelling,
    {{ value_key('text') }} as value_key
from cleaned

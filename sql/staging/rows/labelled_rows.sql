-- One row per source row, with its decision, and its category in each group ('' if unknown).
-- Keys are in lower case, so 'Reference' can name a column's reference without meeting one.
-- A rate is adverse only beside a match's. In an outline, a row without one is no line of its own.
with decided as (
    select
        *,
        {% if audit.truth %}
        {{ audit.truth.sql }} as truth,
        {% endif %}
        {% if audit.adverse %}
        {{ audit.adverse.sql }} as is_adverse
        {% elif audit.score_column %}
        score {{ '<=' if audit.is_lower_worse else '>=' }} {{ row('score_cut').cut | literal }} as is_adverse
        {% elif audit.matching.indent_column %}
        case when {{ present_text('c' ~ audit.matching.rate_column, audit.missing) }} is not null then false end
            as is_adverse
        {% else %}
        false as is_adverse
        {% endif %}
    {% if is_on('repeated_ids') and audit.id_column %}
    from (
        select
            typed.* exclude (id_text),
            coalesce(repeated.numbered_id, typed.id_text) as id_text
        from {{ ref('typed_rows') }} as typed
        left join {{ ref('repeated_ids') }} as repeated on typed.row_position = repeated.row_position
    ) as numbered
    {% else %}
    from {{ ref('typed_rows') }}
    {% endif %}
)

select
    *,
    {% for group in audit.groups %}
    {% if group.column_id %}
    case
        when {{ group.reference.sql if group.reference else 'false' }} then 'Reference'
        else coalesce(c{{ group.column_id }}_key, '')
    end as group_{{ group.id }},
    {% else %}
    {% set reference = group.reference.sql if group.reference else 'not ' ~ group.protected.sql %}
    case
        when {{ group.protected.sql }} and {{ reference }} then 'both'
        when {{ group.protected.sql }} then 'protected'
        when {{ reference }} then 'reference'
        when not {{ group.protected.sql }} and not {{ reference }} then 'other'
        else ''
    end as group_{{ group.id }},
    {% endif %}
    {% endfor %}
    is_included and is_adverse is not null and weight > 0 as is_audited
from decided

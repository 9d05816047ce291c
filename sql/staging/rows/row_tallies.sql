-- One row per combination of the values that the settings name: all that the checks need to see.
select
    is_included,
    is_audited,
    is_adverse,
    score,
    {% for group in audit.groups %}
    group_{{ group.id }},
    {% endfor %}
    {% for name in audit.reading_names %}
    {{ name }},
    {% endfor %}
    cast(sum(weight) as bigint) as n,
    min(row_position) as first_position
from {{ ref('labelled_rows') }}
group by all

-- One row per combination of decision and group categories among the audited rows.
with combinations as (
    select
        is_adverse,
        {% for group in audit.groups %}
        group_{{ group.id }},
        {% endfor %}
        cast(sum(n) as bigint) as n
    from {{ ref('row_tallies') }}
    where is_audited
    group by all
)

select
    cast(row_number() over (
        order by {% for group in audit.groups %}group_{{ group.id }}, {% endfor %}is_adverse
    ) as integer) as cell_id,
    *
from combinations

-- One row per group and category: its name, and which sides of a comparison it may take.
{% for group in audit.groups %}
{% if group.column_id %}
{% set text = 'c' ~ group.column_id ~ '_text' %}
select
    {{ group.id }} as group_id,
    category,
    {{ (group.name ~ '=') | literal }} || spelling as name,
    {{ (audit.columns[group.column_id - 1].name ~ ' = ') | literal }} || spelling as description,
    true as may_be_protected,
    may_be_reference
from (
    select
        group_{{ group.id }} as category,
        {{ plain_spelling(text) }} as spelling,
        bool_or({{ group.reference.sql if group.reference else 'true' }}) as may_be_reference,
        sum(n) as n
    from {{ ref('row_tallies') }}
    where is_audited and {{ text }} is not null
    group by category, spelling
) as spellings_{{ group.id }}
qualify row_number() over (partition by category order by n desc, spelling asc) = 1
{% else %}
{% set reference = group.reference.text if group.reference else 'not ' ~ group.name %}
select
    {{ group.id }} as group_id,
    category,
    {{ group.name | literal }} as name,
    description,
    category = 'protected' as may_be_protected,
    category = 'reference' as may_be_reference
from (
    values ('protected', {{ group.protected.text | literal }}), ('reference', {{ reference | literal }})
) as sides_{{ group.id }} (category, description)
{% endif %}
{{ 'union all' if not loop.last }}
{% endfor %}

-- One row per group and category: its name, and which sides of a comparison it may take.
{% for group in audit.groups %}
{% set reference = group.reference.text if group.reference else 'not ' ~ group.name %}
{% if group.column_id %}
{% set is_listed = group.reference and group.reference.alternatives %}
{% set reference_name = group.name ~ '=' ~ reference.partition(' = ')[2] if is_listed else reference %}
{% set text = 'c' ~ group.column_id ~ '_text' %}
select
    {{ group.id }} as group_id,
    category,
    case
        when category = 'Reference' then {{ reference_name | literal }}
        else {{ (group.name ~ '=') | literal }} || spelling
    end as name,
    case
        when category = 'Reference' then {{ reference | literal }}
        else {{ (audit.columns[group.column_id - 1].name ~ ' = ') | literal }} || spelling
    end as description,
    true as may_be_protected,
    category = 'Reference' or {{ (not group.reference) | literal }} as may_be_reference
from (
    select
        group_{{ group.id }} as category,
        {{ plain_spelling(text) }} as spelling,
        sum(n) as n
    from {{ ref('row_tallies') }}
    where is_audited and category != ''
    group by category, spelling
) as spellings_{{ group.id }}
qualify row_number() over (partition by category order by n desc, spelling asc) = 1
{% else %}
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

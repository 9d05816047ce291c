-- One row per audited source row, with its decision. A pair differs on one grouping, so it must
-- agree on the columns of the other groups: held_<grouping> is a hash of those.
{% set group_columns = audit.groups | sum(attribute='column_ids', start=[]) | unique | list %}
with source as (
    select
        {% for id in group_columns %}
        {{ value_key(present_text('c' ~ id, audit.missing)) }} as key_{{ id }},
        {% endfor %}
        *
    from {{ ref('identified_rows') }}
),

compared as (
    select distinct cell_id from {{ ref('comparison_cells') }}
    where side in ('protected', 'reference')
)

select
    source.row_position,
    {% if audit.id_column and not row('id_kind').is_integer %}
    coalesce({{ present_text('source.c' ~ audit.id_column, []) }}, source.record_id) as record_id,
    {% else %}
    source.record_id,
    {% endif %}
    source.weight,
    {% if audit.matching.description_column %}
    source.line_id,
    {% endif %}
    {% for grouping in audit.groupings %}
    {% set free = grouping | sum(attribute='column_ids', start=[audit.matching.description_column]) %}
    {{ hash_of(group_columns | reject('in', free) | prefixed('source.key_')) }} as held_{{ loop.index }},
    {% endfor %}
    {% if audit.matching.rate_column %}
    {{ present_text('source.c' ~ audit.matching.rate_column, audit.missing) }} as decision,
    {% elif audit.score_column %}
    {{ score_label('source.score', audit.score_order) }} as decision,
    {{ '-' if audit.is_lower_worse }}source.score as harm,
    {% else %}
    case when source.is_adverse then 'adverse' else 'favourable' end as decision,
    cast(cast(source.is_adverse as integer) as double) as harm,
    {% endif %}
    cells.cell_id,
    compared.cell_id is not null as is_compared
from source
inner join {{ ref('cells') }} as cells on {{ same_cell('source', audit.groups) }}
left join compared on cells.cell_id = compared.cell_id

-- One row per row of the working copy after the moves. Where only some of a row's people move, they
-- become an added row.
with moves as (
    select
        moves.*,
        people.weight,
        people.weight - sum(moves.n_people) over (partition by moves.row_position) as n_staying,
        row_number() over (partition by moves.row_position order by moves.replacement_id) as part
    from {{ ref('moves') }} as moves
    inner join {{ ref('repair_people') }} as people on moves.row_position = people.row_position
),

last_row as (
    select max(row_position) as last_position from {{ ref('current_copy') }}
),

parts as (
    select
        row_position,
        replacement_id,
        reason,
        nullif(n_people, weight) as n,
        case
            when part > 1 or n_staying > 0
                then (select last_row.last_position from last_row) + row_number() over (order by row_position, part)
        end as added_position
    from moves

    union all

    select
        row_position,
        null as replacement_id,
        null as reason,
        n_staying as n,
        null as added_position
    from moves
    where part = 1 and n_staying > 0
)

select
    coalesce(parts.added_position, earlier.row_position) as row_position,
    {% for id in audit.repair.columns | map(attribute='id') %}
    {% if id in audit.repair.changeable %}
    case when wanted.sets_{{ id }} then wanted.new_{{ id }} else earlier.c{{ id }} end as c{{ id }},
    case when wanted.sets_{{ id }} then parts.reason else earlier.reason_{{ id }} end as reason_{{ id }},
    {% else %}
    {{ copied_cell(id, audit.count_column, audit.id_column) }},
    {% endif %}
    {% endfor %}
    earlier.source_position
from {{ ref('current_copy') }} as earlier
left join parts on earlier.row_position = parts.row_position
left join {{ ref('replacements') }} as wanted on parts.replacement_id = wanted.replacement_id

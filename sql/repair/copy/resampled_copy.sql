-- One row per row of the resampled copy. With `count` that changes, and else rows are repeated.
with repeats as (
    select
        *,
        {{ spread_to('least(new_weight, 1)' if audit.count_column else 'new_weight') }} as repeat
    from {{ ref('resampled_counts') }}
),

last_row as (
    select max(row_position) as last_position from {{ ref('current_copy') }}
),

parts as (
    select
        row_position,
        new_weight as n,
        case
            when repeat > 1
                then (select last_row.last_position from last_row) + row_number() over (order by row_position, repeat)
        end as added_position
    from repeats
)

select
    coalesce(parts.added_position, earlier.row_position) as row_position,
    {% for column in audit.repair.columns %}
    {{ copied_cell(column.id, audit.count_column, audit.id_column) }},
    {% endfor %}
    earlier.source_position
from {{ ref('current_copy') }} as earlier
left join parts on earlier.row_position = parts.row_position
anti join {{ ref('resampled_counts') }} as dropped
    on earlier.row_position = dropped.row_position and dropped.new_weight = 0

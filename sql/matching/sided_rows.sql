-- One row per comparison and source row on one of its sides. Two rows can match only if they have
-- a profile, and agree on `held`.
select
    cells.comparison_id,
    cells.side,
    match_rows.*,
    case comparisons.grouping_id
        {% for grouping in audit.groupings %}
        when {{ loop.index }} then match_rows.held_{{ loop.index }}
        {% endfor %}
    end as held,
    profiles.profile_id
from {{ ref('match_rows') }} as match_rows
inner join {{ ref('comparison_cells') }} as cells on match_rows.cell_id = cells.cell_id
inner join {{ ref('comparisons') }} as comparisons on cells.comparison_id = comparisons.comparison_id
left join {{ ref('row_profiles') }} as profiles on match_rows.row_position = profiles.row_position
where cells.side in ('protected', 'reference')

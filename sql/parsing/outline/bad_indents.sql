-- The first row whose indent is no whole number from 0 to 50.
select
    row_position,
    indent_text
from {{ ref('row_lines') }}
where not coalesce(indent between 0 and 50 and indent = floor(indent), false)
order by row_position
limit 1

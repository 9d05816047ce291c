-- One row per comparison and cell: the side that the cell's rows are on.
select
    comparisons.comparison_id,
    cells.cell_id,
    cells.is_adverse,
    cells.n,
    case cells.category
        when comparisons.protected_category then 'protected'
        when comparisons.reference_category then 'reference'
        when '' then 'unknown'
        else 'other'
    end as side
from {{ ref('comparisons') }} as comparisons
inner join {{ ref('cell_categories') }} as cells on comparisons.grouping_id = cells.grouping_id

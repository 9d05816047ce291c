-- One row per comparison: the two populations that it searches, or why it can't be tested.
-- Comparisons in one grouping share their reference population.
{% set k = audit.situation.k %}
with sizes as (
    select
        cell_id,
        sum(weight) as n
    from {{ ref('rated_records') }}
    group by cell_id
),

sides as (
    select
        cells.comparison_id,
        {{ sum_where('coalesce(sizes.n, 0)', "cells.side = 'protected'") }} as n_protected,
        {{ sum_where('coalesce(sizes.n, 0)', "cells.side = 'reference'") }} as n_reference
    from {{ ref('comparison_cells') }} as cells
    left join sizes on cells.cell_id = sizes.cell_id
    group by cells.comparison_id
)

select
    comparisons.comparison_id,
    comparisons.comparison,
    comparisons.grouping_id,
    comparisons.comparison_id - 1 as protected_population,
    count(*) over () + comparisons.grouping_id - 1 as reference_population,
    case
        when {{ rows('situation_attributes') | length }} = 0 then 'no attribute is left to measure similarity with'
        when sides.n_protected <= {{ k }} then 'k is {{ k }}, and the group has only ' || sides.n_protected || ' rows'
        when sides.n_reference < {{ k }}
            then 'k is {{ k }}, and its reference has only ' || sides.n_reference || ' rows'
    end as reason
from {{ ref('comparisons') }} as comparisons
inner join sides on comparisons.comparison_id = sides.comparison_id

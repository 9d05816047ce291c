-- One row per attribute that candidates use, the most telling first: sorting by it leaves the most
-- words of their bitmaps empty.
select
    row_number() over (
        order by round(sum(ln({{ row('row_totals').n_audited }} / n_item)), 6) desc, attribute_id asc
    ) as place,
    attribute_id
from {{ ref('candidate_items') }}
group by attribute_id

-- One row per audited record and term of its description.
select
    records.record_id,
    items.category,
    items.term,
    items.is_negated,
    items.lower_bound,
    items.upper_bound,
    items.unit,
    items.part,
    items.label,
    line_items.origin,
    line_items.position
from {{ ref('match_rows') }} as records
inner join {{ ref('line_items') }} as line_items on records.line_id = line_items.line_id
inner join {{ ref('parsed_items') }} as items on line_items.item_id = items.item_id

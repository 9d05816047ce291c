-- One row per word that the vocabulary lacks, among the audited records.
with uses as (
    select distinct
        items.term,
        line_items.line_id
    from {{ ref('line_items') }} as line_items
    inner join {{ ref('parsed_items') }} as items on line_items.item_id = items.item_id
    where items.category = 'unknown'
)

select
    uses.term,
    count(*) as n_records,
    count(case when records.is_compared then 1 end) as n_compared,
    coalesce(min(case when records.is_compared then records.record_id end), min(records.record_id)) as record_id
from uses
inner join {{ ref('match_rows') }} as records on uses.line_id = records.line_id
group by uses.term

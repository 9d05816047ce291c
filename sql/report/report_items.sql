-- One row per item of a finding's context. A range or a concept is broad: it may include other items.
select
    items.context_id,
    items.attribute,
    items.value,
    coalesce(columns.kind not in ('nominal', 'asymmetric'), true) as is_broad
from {{ ref('rule_items') }} as items
left join {{ ref('attribute_profile') }} as columns on items.attribute = columns.attribute
where items.context_id in (select findings.context_id from {{ ref('findings') }} as findings)

-- One row per described record and attribute.
select
    described.row_id,
    {{ each_leaf('records', rows('attributes')) }}
from {{ ref('described_records') }} as described
inner join {{ ref('records') }} as records on described.record_id = records.record_id

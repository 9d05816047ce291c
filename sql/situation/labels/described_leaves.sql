-- One row per described record and attribute.
{% set ids = rows('attributes') | map(attribute='attribute_id') | list %}
select
    described.row_id,
    {{ spread(ids or [0]) }} as attribute_id,
    {{ spread(ids | prefixed('records.leaf_') or [0]) }} as leaf
from {{ ref('described_records') }} as described
inner join {{ ref('records') }} as records on described.record_id = records.record_id

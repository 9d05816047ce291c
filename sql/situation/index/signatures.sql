-- One row per signature column.
select distinct
    name,
    is_taxonomy
from {{ ref('signature_fields') }}

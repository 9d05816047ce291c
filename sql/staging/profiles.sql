-- One row per distinct record, with the number of people who share it.
select
    * exclude (record_id, weight),
    cast(sum(weight) as bigint) as weight
from {{ ref('records') }}
group by all

-- One row per issue that may bear on the pairs: one of a compared record, or of any record's id.
select
    issue,
    count(*) as n_records
from {{ ref('matching_issues') }}
where is_compared or issue like '% id'
group by issue

-- One row per comparison, side that is worse off, and each of its three largest gaps.
select * from {{ ref('largest_gaps') }}
where rank <= 3

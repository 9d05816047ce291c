-- One row per comparison and context that the settings name.
select * from {{ ref('rules') }}
where is_named

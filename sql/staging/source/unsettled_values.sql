-- A value that can be read in two ways, unless it is the only one in a column that no setting reads.
with several as (
    select column_id from {{ ref('conversions') }}
    group by column_id, setting
    having count(*) > 1
)

select * from {{ ref('conversions') }}
where is_doubtful and (is_named or column_id in (select several.column_id from several))
order by column_id

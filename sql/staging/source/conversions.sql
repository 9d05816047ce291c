-- One row per value in a column of numbers or dates: its two readings, and as `plain` the one that its
-- column's notation picks. Where the notation can't be told, one value stands for the doubt.
select
    readings.column_id,
    readings.raw,
    readings.text,
    readings.is_named,
    'decimal' as setting,
    readings.with_point as first_reading,
    readings.with_comma as second_reading,
    case notations.notation when '.' then readings.with_point when ',' then readings.with_comma end as plain,
    notations.notation is null and readings.text = notations.example as is_doubtful
from {{ ref('number_readings') }} as readings
inner join {{ ref('number_notations') }} as notations on readings.column_id = notations.column_id

union all

select
    readings.column_id,
    readings.raw,
    readings.text,
    readings.is_named,
    'dates' as setting,
    readings.day_first as first_reading,
    readings.month_first as second_reading,
    case notations.notation
        when 'day_first' then readings.day_first
        when 'month_first' then readings.month_first
    end as plain,
    notations.notation is null and readings.text = notations.example as is_doubtful
from {{ ref('date_readings') }} as readings
inner join {{ ref('date_notations') }} as notations on readings.column_id = notations.column_id

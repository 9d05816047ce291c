-- One row per bin that holds a value. The first and last bins are open-ended.
with bins as (
    select
        attribute_id,
        lag(cut, 1, cast('-infinity' as double)) over ascending as lower_cut,
        cut as upper_cut,
        lag(label) over ascending as lower_label,
        label as upper_label,
        lag(is_major, 1, true) over ascending as starts_range,
        is_major as ends_range,
        bool_or(is_given) over (partition by attribute_id) as is_given
    from {{ ref('attribute_cuts') }}
    window ascending as (partition by attribute_id order by cut)
),

occupied as (
    select
        bins.*,
        case when count(*) = 1 then min(attribute_values.label) end as only_value
    from bins
    inner join {{ ref('attribute_values') }} as attribute_values
        on
            bins.attribute_id = attribute_values.attribute_id
            and bins.lower_cut < attribute_values.number and bins.upper_cut >= attribute_values.number
    group by all
)

select
    attribute_id,
    cast(row_number() over ascending as integer) as bin,
    lower_cut,
    upper_cut,
    case when lag(upper_cut) over ascending is not null then lower_label end as lower_label,
    case when lead(upper_cut) over ascending is not null then upper_label end as upper_label,
    starts_range,
    ends_range,
    case when not is_given then only_value end as only_value
from occupied
window ascending as (partition by attribute_id order by upper_cut)

-- One row per candidate attribute and value (null: missing). Dates count in days, levels by rank.
with distinct_values as (
    select
        attribute_id,
        value_key,
        min(spelling) as label,
        cast(sum(n_rows) as bigint) as n_rows,
        cast(sum(n) as bigint) as n,
        cast(sum(n_adverse) as bigint) as n_adverse,
        coalesce(value_key like '____-__-__%', false) as is_date
    from {{ ref('raw_values') }}
    group by attribute_id, value_key
)

select
    distinct_values.*,
    case
        when columns.kind = 'ordinal' then levels.number
        when distinct_values.is_date then {{ to_days('distinct_values.label') }}
        else {{ to_number('distinct_values.label') }}
    end as number
from distinct_values
inner join {{ ref('source_columns') }} as columns on distinct_values.attribute_id = columns.id
left join {{ ref('ordinal_levels') }} as levels
    on distinct_values.attribute_id = levels.attribute_id and distinct_values.value_key = levels.value_key

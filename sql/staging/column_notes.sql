-- One row per source column: what most deserves a look about its values, if anything does.
with markers as (
    select
        column_id,
        min(text) as example,
        cast(sum(n_rows) as bigint) as n_rows
    from {{ ref('unknown_markers') }}
    group by column_id
),

strays as (
    select * from {{ ref('stray_spellings') }}
    where text like '%.'
    qualify row_number() over (partition by column_id order by raw) = 1
),

unplaced as (
    select
        attribute,
        count(*) as n_values,
        min(value) as example
    from {{ ref('taxonomy_gaps') }}
    group by attribute
)

select
    columns.id as column_id,
    case
        when kinds.reason is null and recoded.attribute_id is not null
            then 'restates a group, so it may be a proxy; it measures similarity only if the settings list it for that'
        when markers.n_rows > 0
            then
                '''' || markers.example || ''' was read as missing in ' || markers.n_rows
                || case when markers.n_rows > 1 then ' rows' else ' row' end
                || '; if it is a value, list it under `not_missing`'
        when strays.text is not null
            then
                '''' || strays.text || ''' was read as ''' || strays.plain
                || '''; if it is a value of its own, list it under `not_missing`'
        when unplaced.n_values > 0
            then
                'its taxonomy lacks ''' || unplaced.example || ''''
                || case when unplaced.n_values > 1 then ' and ' || unplaced.n_values - 1 || ' more' else '' end
                || ', so no concept includes those rows'
                || case when unplaced.n_values > 1 then '; see the table taxonomy_gaps' else '' end
        when kinds.reason is null and kinds.is_ordered and kinds.first_text is not null
            then '''' || kinds.first_text || ''' is no number or date, so it is in no range'
        when
            kinds.kind = 'nominal' and not kinds.is_requested and kinds.first_text is not null
            and kinds.n_numbers + kinds.n_formatted > 12
            then
                'read as text, because ''' || coalesce(kinds.first_numeral, kinds.first_text)
                || ''' is no plain number or date'
        when
            kinds.reason is null and kinds.kind = 'interval' and kinds.is_whole and not kinds.is_requested
            and {{ matches('lower(columns.name)', '(.*[^a-z])?(zip|zipcode|postcode|fips|tract|code)') }}
            then 'binned as numbers; if they are codes, set its `kind` to nominal'
    end as note
from {{ ref('source_columns') }} as columns
left join {{ ref('attribute_kinds') }} as kinds on columns.id = kinds.attribute_id
left join {{ ref('recoded_groups') }} as recoded on columns.id = recoded.attribute_id
left join unplaced on columns.name = unplaced.attribute
left join markers on columns.id = markers.column_id
left join strays on columns.id = strays.column_id

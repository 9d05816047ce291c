-- One row per source column: what it is used for, or why it is left out.
with bins as (
    select
        attribute_id,
        {{ ordered_list(range_label('only_value', 'lower_label', 'upper_label'), '; ', 'bin') }} as bins
    from {{ ref('attribute_bins') }}
    group by attribute_id
),

markers as (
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
    columns.name as attribute,
    case when kinds.reason is not null then 'left out' else columns.role end as role,
    kinds.kind,
    case columns.role
        when 'attribute' then kinds.reason
        {% if audit.matching.is_alone %}
        when 'ignored' then 'only descriptions and rates are compared'
        {% else %}
        when 'ignored' then 'ignored in the settings'
        {% endif %}
        when 'group' then 'defines a group'
        when 'decision' then 'defines the decision'
        else 'is the ' || columns.role
    end as reason,
    bins.bins,
    kinds.n_values,
    kinds.n_missing,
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
    end as note,
    columns.id as position
from {{ ref('source_columns') }} as columns
left join {{ ref('attribute_kinds') }} as kinds on columns.id = kinds.attribute_id
left join {{ ref('recoded_groups') }} as recoded on columns.id = recoded.attribute_id
left join bins on columns.id = bins.attribute_id
left join unplaced on columns.name = unplaced.attribute
left join markers on columns.id = markers.column_id
left join strays on columns.id = strays.column_id

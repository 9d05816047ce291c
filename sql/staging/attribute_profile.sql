-- One row per source column: what it is used for, or why it is left out.
with bins as (
    select
        attribute_id,
        {{ ordered_list(range_label('only_value', 'lower_label', 'upper_label'), '; ', 'bin') }} as bins
    from {{ ref('attribute_bins') }}
    group by attribute_id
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
    notes.note,
    columns.id as position
from {{ ref('source_columns') }} as columns
left join {{ ref('attribute_kinds') }} as kinds on columns.id = kinds.attribute_id
left join bins on columns.id = bins.attribute_id
left join {{ ref('column_notes') }} as notes on columns.id = notes.column_id

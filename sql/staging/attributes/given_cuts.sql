-- One row per cut in the settings; `cut` is null if it doesn't fit its column. A date has a label,
-- and a year stands for its last day.
{% if audit.cuts %}
with given as (
    {{ literal_rows(audit.cuts, {'attribute_id': 'integer', 'number': 'double', 'label': 'varchar'}) }}
)

select
    given.*,
    kinds.attribute,
    kinds.is_date,
    case
        when kinds.is_date = (given.label is not null) then given.number
        when kinds.is_date and given.number between 1000 and 9999 and given.number = floor(given.number)
            then {{ to_days("cast(cast(given.number as integer) as varchar) || '-12-31'") }}
    end as cut
from given
inner join {{ ref('attribute_kinds') }} as kinds on given.attribute_id = kinds.attribute_id
where kinds.reason is null
{% endif %}

-- Attributes with a value that doesn't fit the kind that the settings give them.
select
    attribute,
    kind,
    coalesce(case when kind != 'ordinal' then first_numeral end, first_text) as value
from {{ ref('attribute_kinds') }}
where
    reason is null
    and is_ordered
    and first_text is not null
    and (kind = 'ordinal' or first_numeral is not null or n_numbers = 0)
order by attribute_id

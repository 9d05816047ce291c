-- One row per value of a matched column; a missing one has no label. Synonyms, and spellings of a
-- number, are one item.
with described as (
    select
        columns.*,
        placed.value_key,
        case when columns.is_ordered then placed.number end as number,
        placed.concept,
        -- Two unknown grades are not one grade, however they are written. A dash often means "none".
        case
            when placed.concept is not null then placed.concept
            when placed.value_key not in {{ missing_markers() }} or placed.value_key = '-' then placed.label
        end as label,
        placed.bin,
        placed.bin_label
    from {{ ref('placed_values') }} as placed
    inner join {{ ref('matched_columns') }} as columns on placed.attribute_id = columns.attribute_id
)

select
    {{ hash_of(['attribute', 'coalesce(cast(number as varchar), concept, value_key)']) }} as item_id,
    attribute_id,
    value_key,
    attribute,
    is_concept,
    number,
    case when kind = 'taxonomy' then label end as concept,
    label,
    case when bin is null then label else bin_label end as rule_value,
    bin is not null and {{ matches('bin_label', '(>|<=) .*') }} as is_range
from described

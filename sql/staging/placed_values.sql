-- One row per candidate attribute and value (null: missing), with its concept or its bin, if it has one.
select
    attribute_values.*,
    concepts.concept,
    bins.bin,
    {{ range_label('bins.only_value', 'bins.lower_label', 'bins.upper_label') }} as bin_label
from {{ ref('attribute_values') }} as attribute_values
left join {{ ref('named_concepts') }} as concepts
    on {{ agree('attribute_values', 'concepts', ['attribute_id', 'value_key']) }}
left join {{ ref('attribute_bins') }} as bins
    on
        attribute_values.attribute_id = bins.attribute_id
        and attribute_values.number > bins.lower_cut and attribute_values.number <= bins.upper_cut

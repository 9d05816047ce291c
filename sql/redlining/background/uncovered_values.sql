-- The commonest leaf among the audited rows that the background counts no one for.
select
    attributes.attribute,
    coalesce(
        '''' || leaves.label || '''',
        {{ range_label('bins.only_value', 'bins.lower_label', 'bins.upper_label') }}
    ) as value,
    leaves.n,
    count(*) over () as n_values
from {{ ref('leaves') }} as leaves
inner join {{ ref('background_attributes') }} as attributes on leaves.attribute_id = attributes.attribute_id
left join {{ ref('attribute_bins') }} as bins on leaves.attribute_id = bins.attribute_id and leaves.bin = bins.bin
anti join {{ ref('background_values') }} as covered
    on leaves.attribute_id = covered.attribute_id and leaves.leaf = covered.leaf
order by leaves.n desc, leaves.attribute_id asc, leaves.leaf asc
limit 1

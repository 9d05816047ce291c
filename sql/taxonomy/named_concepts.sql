-- One row per value of an attribute and concept that has it as a name. Synonyms have the same concept.
select distinct
    attribute_values.attribute_id,
    attribute_values.value_key,
    attribute_values.label,
    links.concept
from {{ ref('attribute_values') }} as attribute_values
inner join {{ ref('taxonomy_links') }} as links
    on attribute_values.attribute_id = links.attribute_id and attribute_values.value_key = {{ value_key('links.name') }}

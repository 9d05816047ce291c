-- One row per value that is a name of several concepts, none of which includes the others.
{% if audit.columns | selectattr('kind', 'eq', 'taxonomy') | list %}
select
    columns.name as attribute,
    named.label as value,
    min(named.concept) as one_concept,
    max(named.concept) as other_concept
from {{ ref('named_concepts') }} as named
inner join {{ ref('source_columns') }} as columns on named.attribute_id = columns.id
group by columns.name, named.label
having count(*) > 1
order by attribute, value
{% endif %}

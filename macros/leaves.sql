{# In a select list, one row for each attribute: its `attribute_id`, and as `leaf` the table's leaf_<id>.
   With no attributes it is one row of zeros. #}
{% macro each_leaf(table, attributes) -%}
{% set ids = attributes | map(attribute='attribute_id') | list -%}
{{ spread(ids or [0]) }} as attribute_id, {{ spread(ids | prefixed(table ~ '.leaf_') or [0]) }} as leaf
{%- endmacro %}

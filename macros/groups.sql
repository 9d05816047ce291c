{# Groups, and the cells that they divide the rows into. #}

{# Every comparison adds counters to each row that the search for contexts holds. #}
{% set most_comparisons = 250 %}

{# A join condition: the rows of this table are in the cell of `cells`. #}
{% macro same_cell(table, groups) -%}
{{ agree(table, 'cells', ['is_adverse'] + groups | map(attribute='id') | prefixed('group_')) }}
{%- endmacro %}

{# Distances between points, whose columns x_<attribute id> hold a code (0: missing) or a scaled
   number (null: missing). The search works on costs: cost = n_attributes * distance ^ power. #}

{% macro _raised(term, plan) -%}
{% if plan.power == 1 %}({{ term }}){% else %}power(abs({{ term }}), {{ plan.power | literal }}){% endif %}
{%- endmacro %}

{# One attribute's distance. A missing value is 1 from any value, and 0 from another missing one.
   A taxonomy's needs `join_taxonomies`. #}
{% macro attribute_distance(attribute, a, b) -%}
{% set left, right = a ~ '.x_' ~ attribute.attribute_id, b ~ '.x_' ~ attribute.attribute_id -%}
{% if attribute.kind == 'taxonomy' -%}
coalesce(paths_{{ attribute.attribute_id }}.distance, cast({{ left }} != {{ right }} as integer))
{%- elif not attribute.is_ordered -%}
cast({{ left }} != {{ right }} as integer)
{%- elif attribute.has_missing -%}
coalesce(abs({{ left }} - {{ right }}), cast(({{ left }} is null) != ({{ right }} is null) as integer))
{%- else -%}
abs({{ left }} - {{ right }})
{%- endif %}
{%- endmacro %}

{% macro join_taxonomies(attributes, paths, a, b) -%}
{% for id in attributes | selectattr('kind', 'eq', 'taxonomy') | map(attribute='attribute_id') %}
    left join {{ paths }} as paths_{{ id }}
        on paths_{{ id }}.attribute_id = {{ id }} and {{ a }}.x_{{ id }} = paths_{{ id }}.leaf and {{ b }}.x_{{ id }} = paths_{{ id }}.other_leaf
{% endfor %}
{%- endmacro %}

{# The definition. An asymmetric attribute is left out of the mean where both sides say no (code 1). #}
{% macro cost(attributes, plan, a, b) -%}
{% set asymmetric = attributes | selectattr('kind', 'eq', 'asymmetric') | map(attribute='attribute_id') | list -%}
cast(0
{%- for attribute in attributes | sort(attribute='is_ordered') %}
{% set term = attribute_distance(attribute, a, b) %}
        + {{ _raised(term, plan) if attribute.is_ordered or attribute.kind == 'taxonomy' else term }}
{%- endfor %} as double)
{%- if asymmetric %} * {{ attributes | length }} / greatest(1, {{ attributes | length }}
{%- for id in asymmetric %} - cast({{ a }}.x_{{ id }} = 1 and {{ b }}.x_{{ id }} = 1 as integer){% endfor %})
{%- endif %}
{%- endmacro %}

{% macro cost_as_distance(cost, plan) -%}
power({{ cost }} / {{ plan.n_attributes }}, 1 / {{ plan.power | literal }})
{%- endmacro %}

{# Costs that agree to nine places are tied. #}
{% macro cost_rank(cost) -%}
round({{ cost }} * 1e9)
{%- endmacro %}

{# A cost within which k + 1 points lie, since one may be the query. The slack covers the rounding. #}
{% macro radius(cost, plan) -%}
least(coalesce({{ kth_smallest(cost, plan.k + 1) }}, 1e290), {{ plan.max_cost | literal }}) + 1e-8
{%- endmacro %}

{# The two bounds below never exceed the cost, and are several times cheaper. In a signature, each
   attribute sets one of its nine bits, so a bit that the other side lacks proves a difference. Two
   concepts that differ are at least a half apart. #}
{% macro _sure_differences(signatures, plan, query, other) -%}
{% for signature in signatures -%}
{% set bits = 'cast(bit_count(' ~ query ~ '.' ~ signature.name ~ ' & ~' ~ other ~ '.' ~ signature.name ~ ') as double)' -%}
{{ bits }}{{ ' * ' ~ (0.5 ** plan.power) | literal if signature.is_taxonomy }}{{ ' + ' }}
{%- endfor %}
{%- endmacro %}

{% macro _unless_missing(attribute, term) -%}
{% if attribute.has_missing %}coalesce({{ term }}, 0){% else %}{{ term }}{% endif %}
{%- endmacro %}

{% macro point_bound(attributes, signatures, plan, query, point) -%}
{{ _sure_differences(signatures, plan, query, point) }}0
{%- for attribute in attributes if attribute.is_ordered %}
{% set x = 'x_' ~ attribute.attribute_id %}
        + {{ _unless_missing(attribute, _raised('abs(' ~ query ~ '.' ~ x ~ ' - ' ~ point ~ '.' ~ x ~ ')', plan)) }}
{%- endfor %}
{%- endmacro %}

{# For any point in a cell. Each term is twice the gap to the cell's box: greatest() is far slower. #}
{% macro cell_bound(attributes, signatures, plan, query, cell) -%}
{{ _sure_differences(signatures, plan, query, cell) }}{{ (0.5 ** plan.power) | literal }} * (0
{%- for attribute in attributes if attribute.is_ordered %}
{% set x, box = query ~ '.x_' ~ attribute.attribute_id, cell ~ '.x_' ~ attribute.attribute_id %}
{% set gap = 'abs(' ~ x ~ ' - ' ~ box ~ '_low) + abs(' ~ x ~ ' - ' ~ box ~ '_high) - ' ~ box ~ '_span' %}
        + {{ _unless_missing(attribute, _raised(gap, plan)) }}
{%- endfor %})
{%- endmacro %}

{# A cell is a run of one population's points in one order. #}
{% macro index_cell(population_id, order_id, place, plan) -%}
(({{ place }}) * {{ plan.n_orders }} + {{ order_id }}) * {{ plan.n_populations }} + {{ population_id }}
{%- endmacro %}

{# A ratio attribute is compared by its logarithm. #}
{% macro on_scale(kind, number) -%}
case when {{ kind }} = 'ratio' then ln({{ number }}) else {{ number }} end
{%- endmacro %}

{# The points in some cells that could be within their search's radius. #}
{% macro scan_cells(cells, searches, sorted_points, attributes, signatures, plan) -%}
select
    search_id,
    point_id,
    bound
from (
    select
        cells.search_id,
        others.point_id,
        searches.radius,
        {{ point_bound(attributes, signatures, plan, 'searches', 'others') }} as bound
    from {{ cells }} as cells
    inner join {{ searches }} as searches on cells.search_id = searches.search_id
    inner join {{ sorted_points }} as others on cells.cell_id = others.cell_id
    {{ fence() }}
) as pairs
where bound <= radius
{%- endmacro %}

{# Each pair of search_id and point_id, with its cost and the point's people, less the one searched for. #}
{% macro measure_pairs(pairs, searches, points, paths, attributes, plan) -%}
select
    searches.search_id,
    others.point_id,
    others.weight - cast(others.point_id = searches.point_id as integer) as weight,
    {{ cost(attributes, plan, 'searches', 'others') }} as cost
from {{ pairs }} as pairs
inner join {{ searches }} as searches on pairs.search_id = searches.search_id
inner join {{ points }} as others on pairs.point_id = others.point_id
{{ join_taxonomies(attributes, paths, 'searches', 'others') }}
{%- endmacro %}

{# A record's place on an attribute. `noes` are the leaves of an asymmetric one that say no. #}
{% macro coordinate(attribute, records, noes) -%}
{% set leaf, number = records ~ '.leaf_' ~ attribute.attribute_id, records ~ '.number_' ~ attribute.attribute_id -%}
{% if attribute.is_ordered -%}
({{ on_scale(attribute.kind | literal, number) }} - {{ attribute.centre | literal }}) / {{ attribute.scale | literal }}
{%- elif attribute.kind == 'asymmetric' -%}
case when {{ leaf }} = 0 then 0 when {{ leaf }} in ({{ noes | join(', ') or 0 }}) then 1 else 2 end
{%- else -%}
{{ leaf }}
{%- endif %}
{%- endmacro %}

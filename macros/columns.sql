{# Counting many columns of raw text in few scans. #}

{# The audited rows of a relation by each of its columns c<id> in turn, as `attribute_id` and `raw`, and
   by `keys`. Grouping sets are faster for each row, but each set takes a while to start. #}
{% macro count_each_column(relation, ids, n_audited, keys=[]) -%}
{% set counts = ['count(*) as n_rows', sum_where('weight') ~ ' as n', sum_where('weight', 'is_adverse') ~ ' as n_adverse'] %}
{% if n_audited < 30000 %}
select {{ (['attribute_id', 'raw'] + keys + counts) | join(', ') }}
from (
    select
        {{ (keys + ['weight', 'is_adverse']) | join(', ') }},
        {{ spread(ids) }} as attribute_id,
        {{ spread(ids | prefixed('c')) }} as raw
    from {{ relation }}
    where is_audited
) as long_rows
group by {{ (['attribute_id', 'raw'] + keys) | join(', ') }}
{% else %}
{% for batch in ids | batch(16) %}
select
    case
        {% for id in batch %}
        when grouping(c{{ id }}) = 0 then {{ id }}
        {% endfor %}
    end as attribute_id,
    coalesce({{ batch | prefixed('c') | join(', ') }}) as raw,
    {{ (keys + counts) | join(', ') }}
from {{ relation }}
where is_audited
group by grouping sets ({% for id in batch %}({{ (['c%d' % id] + keys) | join(', ') }}){{ ', ' if not loop.last }}{% endfor %})
{{ 'union all' if not loop.last }}
{% endfor %}
{% endif %}
{%- endmacro %}

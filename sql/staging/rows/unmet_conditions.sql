-- The commonest values of the columns in each condition that no row in its scope meets.
{% for condition in audit.filters + audit.required %}
{% set scope = 'n > 0' if loop.index <= audit.filters | length else 'n > 0 and is_included' %}
{% set position = loop.index0 %}
select * from (
    select
        {{ position }} as position,
        concat_ws(
            ' / ',
            {% for id in condition.column_ids %}
            coalesce(c{{ id }}_text, 'missing'),
            {% endfor %}
            null
        ) as value,
        cast(sum(n) as bigint) as n,
        count(*) over () as n_values
    from {{ ref('row_tallies') }}
    where
        {{ scope }}
        and not exists (
            select 1 from {{ ref('row_tallies') }}
            where {{ scope }} and {{ condition.sql }}
        )
    group by value
    order by sum(n) desc, value asc
    limit 12
) as unmet_{{ position }}
{{ 'order by position asc, n desc, value asc' if loop.last else 'union all' }}
{% endfor %}

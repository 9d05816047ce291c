-- One row per point, with its signatures.
with merged as (
    select
        * exclude (record_id, weight, is_adverse, badness),
        cast(sum(weight) as bigint) as weight
    from {{ ref('placed_records') }}
    group by all
)

select
    {% for name, fields in rows('signature_fields') | groupby('name') %}
    0
    {% for field in fields %}
    {% set x = 'x_' ~ field.attribute_id %}
    {% set bit = 'cast(' ~ x ~ ' is null as integer)' if field.is_ordered else '(' ~ x ~ ' % 9)' %}
    + (cast({{ 2 ** field.shift }} as bigint) << {{ bit }})
    {% endfor %}
        as {{ name }},
    {% endfor %}
    *
from merged

-- One row per distinct rate and piece of it between plus signs, with the kind of amount that it states.
{% set number = '([0-9]{1,3}(?:,[0-9]{3}){1,3}(?:\\.[0-9]+)?|[0-9]{1,12}(?:\\.[0-9]+)?|\\.[0-9]+)' %}
{% set per = '(?:(?:/| per ) ?((?:clean |pf\\.? ?|[0-9]+ )?[a-z0-9]+)| (each))?\\.?' %}
{% set basis = '(?: ((?:on|of) [a-z, ]+))?' %}
{# Each form has four groups: the number, the unit after a slash or else "each", and the basis. #}
{% set forms = {
    'share': number ~ ' ?(?:%|percent)(?: ad val(?:orem|\\.)?)?()()' ~ basis,
    'cents': number ~ ' ?(?:¢|cents?)' ~ per ~ basis,
    '$': '\\$ ?' ~ number ~ per ~ basis,
    '€': '€ ?' ~ number ~ per ~ basis,
    '£': '£ ?' ~ number ~ per ~ basis,
    'bare': '((?:[0-9]{1,12}(?:\\.[0-9]+)?|\\.[0-9]+)(?:e-[0-9]+)?)()()()',
} %}
with rates as (
    select distinct decision as rate from {{ ref('match_rows') }}
),

pieces as (
    {{ split_rows('rates', 'rate', replace_all('lower(rate)', '[\\s\\p{Z}]+', ' ') ~ " || '+'", '[^+]*\\+') }}
),

trimmed as (
    select
        rate,
        case when trim(piece, ' +') in ('free', 'duty free', 'duty-free') then '0%' else trim(piece, ' +') end as text,
        trim(piece, ' +') like '%free' as is_free,
        count(*) over (partition by rate) as n_pieces
    from pieces
)

{% for kind, form in forms.items() %}
select
    rate,
    n_pieces,
    is_free,
    '{{ kind }}' as kind,
    try_cast(replace(regexp_extract(text, '^{{ form }}$', 1), ',', '') as double) as number,
    regexp_extract(text, '^{{ form }}$', 2) || regexp_extract(text, '^{{ form }}$', 3) as per,
    regexp_extract(text, '^{{ form }}$', 4) as basis
from trimmed
where {{ matches('text', form) }}
{{ 'union all' if not loop.last }}
{% endfor %}

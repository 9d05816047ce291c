-- One row per candidate attribute, with its commonest values: what `evenhand init` shows.
with commonest as (
    select
        *,
        row_number() over (partition by attribute_id order by n desc, label asc) as place
    from {{ ref('attribute_values') }}
    where label is not null
    qualify place <= 4
),

samples as (
    select
        attribute_id,
        {{ ordered_list("left(label, 30) || ' (' || n || ')'", ', ', 'place') }} as commonest,
        max_by(label, place) as example
    from commonest
    group by attribute_id
)

select
    kinds.attribute_id,
    kinds.attribute,
    kinds.kind,
    kinds.reason,
    kinds.n_values,
    kinds.n_missing,
    {{ number_label('kinds.lowest', 'kinds.is_date') }} as lowest,
    {{ number_label('kinds.highest', 'kinds.is_date') }} as highest,
    samples.commonest,
    samples.example
from {{ ref('attribute_kinds') }} as kinds
left join samples on kinds.attribute_id = samples.attribute_id

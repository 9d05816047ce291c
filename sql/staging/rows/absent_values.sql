-- Each text in an `in` list that no row holds, beside the commonest values of its column. A named
-- context may well list values that are absent.
{% if rows('compared_texts') | rejectattr('is_held') | list %}
with unheld as (
    select
        texts.place,
        texts.column_id,
        texts.text,
        held.label,
        held.n
    from {{ ref('compared_texts') }} as texts
    inner join {{ ref('held_values') }} as held on texts.column_id = held.column_id
    where
        texts.is_listed and not texts.is_held
        {% for context in audit.contexts %}
        and texts.place != {{ context.condition.place | literal }}
        {% endfor %}
)

select * from unheld
qualify row_number() over (partition by place, column_id, text order by n desc, label asc) <= 12
order by place asc, column_id asc, text asc, n desc, label asc
{% endif %}

-- A text in a condition that no row holds, beside a value that is nearly it, and that the condition
-- doesn't name too.
{% if rows('compared_texts') | rejectattr('is_held') | list %}
with candidates as (
    select
        texts.*,
        held.value_key as held_key,
        held.label,
        held.n
    from {{ ref('compared_texts') }} as texts
    inner join {{ ref('held_values') }} as held on texts.column_id = held.column_id
    anti join {{ ref('compared_texts') }} as also
        on held.column_id = also.column_id and held.value_key = also.value_key and texts.place = also.place
    where not texts.is_held and length(texts.value_key) >= 5
),

compared as (
    select
        *,
        -- One letter is off, or two have changed places.
        levenshtein(value_key, left(held_key, 200))
        <= case when length(value_key) = length(held_key) and (is_listed or length(value_key) > 5) then 2 else 1 end
            as is_near,
        is_listed and instr(held_key, value_key || ' ') = 1 as is_shortened
    from candidates
)

select * from compared
-- Gambia is no slip for Zambia, nor `grade c` for `grade a`.
where
    is_shortened
    or (
        is_near
        and left(value_key, 1) = left(held_key, 1)
        and {{ matches('value_key', '[^0-9]*[^0-9 _-]{4}') }}
    )
order by place asc, text asc, n desc, label asc
limit 1
{% endif %}

-- One row per raw text that is another value of its column but for a final full stop, a doubled or
-- no-break space, or a curled apostrophe, as `denied.` is.
with strays as (
    select
        *,
        replace(translate(lower(text), {{ '\u00a0\u2019' | literal }}, {{ " '" | literal }}), '  ', ' ') as spelling,
        case when text like '%.' then left(spelling, length(spelling) - 1) else spelling end as stem
    from {{ ref('loaded_values') }}
    where
        form in ('word', 'numeral')
        and not is_kept
        and (text like '%.' or {{ matches('text', '.*(?:  |[\u00a0\u2019]).*') }})
)

select
    strays.column_id,
    strays.raw,
    strays.text,
    min(others.text) as plain
from strays
inner join {{ ref('loaded_values') }} as others
    on strays.column_id = others.column_id and strays.stem = lower(others.text)
where others.form in ('word', 'numeral') and strays.text != others.text
group by strays.column_id, strays.raw, strays.text

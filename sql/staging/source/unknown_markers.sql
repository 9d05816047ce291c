-- One row per raw text that stands for "no value" without being listed under `missing`: a
-- spreadsheet's error anywhere, and NA and its kin in a column of groups or decisions.
with asked as (
    select
        column_id,
        count(distinct case when form not in ('missing', 'marker') then lower(text) end) as n_others
    from {{ ref('loaded_values') }}
    where is_asked
    group by column_id
)

select
    loaded.column_id,
    loaded.raw,
    loaded.text,
    loaded.n_rows
from {{ ref('loaded_values') }} as loaded
left join asked on loaded.column_id = asked.column_id
where
    loaded.form in ('error', 'marker')
    and not loaded.is_kept
    -- Beside a single other value, such as + or x, a dash means "no".
    and (loaded.form = 'error' or asked.n_others >= case when loaded.text = '-' then 2 else 0 end)

-- One row per written value: the ISO date that it is if the day comes first, and if the month does.
-- A leading year or a month's name settles the order, so then the two are the same.
with parts as (
    select
        column_id,
        raw,
        text,
        form,
        is_named,
        {% for name in ['part_1', 'part_2', 'part_3', 'hours', 'minutes', 'half_day'] %}
        {{ captured('spelling', '^' ~ date_pattern() ~ '$', loop.index) }} as {{ name }},
        {% endfor %}
        length(part_1) = 4 and part_1 < 'a' as is_year_first
    from {{ ref('written_values') }}
    -- 1.2.10 is likelier a version than a day in 2010.
    where form != 'number' and not {{ matches('text', '(?:[0-9][.][0-9]+|[0-9]{2}[.][0-9])[.][0-9]{2}') }}
),

placed as (
    select
        *,
        {{ full_year('case when is_year_first then part_1 else part_3 end') }} as year_part,
        case when part_1 >= 'a' then {{ month_number('part_1') }} else {{ month_number('part_2') }} end as month_part,
        case when is_year_first then part_3 when part_1 >= 'a' then part_2 else part_1 end as day_part,
        is_year_first or part_1 >= 'a' or part_2 >= 'a' as is_settled,
        case
            when half_day = '' then try_cast(hours as integer)
            else try_cast(hours as integer) % 12 + case when half_day = 'pm' then 12 else 0 end
        end as hour_part
    from parts
),

dated as (
    select
        *,
        {{ iso_date('year_part', 'month_part', 'day_part') }} as day_first,
        {{ iso_date('year_part', 'day_part', 'month_part') }} as month_first,
        coalesce(' ' || lpad(cast(hour_part as varchar), 2, '0') || minutes, '')
        || case when length(minutes) = 3 then ':00' else '' end as clock
    from placed
)

select
    column_id,
    raw,
    text,
    is_named,
    case when form = 'date' then text else day_first || clock end as day_first,
    case
        when form = 'date' then text
        when is_settled then day_first || clock
        else month_first || clock
    end as month_first
from dated

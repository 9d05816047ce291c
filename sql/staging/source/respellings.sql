-- One row per raw text that `source_rows` replaces; `plain` is null where the value is missing.
with rewritten as (
    {% if is_on('conversions') %}
    select
        column_id,
        raw,
        plain
    from {{ ref('conversions') }}

    union all

    {% endif %}
    select
        column_id,
        raw,
        plain
    from {{ ref('stray_spellings') }}
),

tidied as (
    select
        loaded.column_id,
        loaded.raw,
        case
            when loaded.form = 'missing' or markers.raw is not null then null
            when rewritten.plain is null then loaded.text
            when not {{ is_listed('rewritten.plain', audit.missing) }} then rewritten.plain
        end as plain
    from {{ ref('loaded_values') }} as loaded
    left join rewritten on loaded.column_id = rewritten.column_id and loaded.raw = rewritten.raw
    left join {{ ref('unknown_markers') }} as markers
        on loaded.column_id = markers.column_id and loaded.raw = markers.raw
    where loaded.is_named or rewritten.plain != loaded.text or markers.raw is not null
)

select * from tidied
where plain is distinct from raw

-- One row per state that a row can be changed to, with the values that put it there as the source
-- spells them: the commonest in that state or, on a scale, the ones just past the threshold.
{% for edit in audit.repair.edits %}
select * from (
    with spellings as (
        select
            sides.replacement_id,
            sides.is_wanted,
            {% for id in edit.column_ids %}
            raw.c{{ id }},
            {% endfor %}
            {% for scale in edit.scales %}
            people.scale_{{ scale }},
            {% endfor %}
            sum(people.weight) as n
        from {{ ref('repair_people') }} as people
        inner join {{ ref('replacement_sides') }} as sides on people.cell_id = sides.cell_id
        inner join {{ ref('loaded_rows') }} as raw on people.row_position = raw.row_position
        where sides.grouping_id = {{ loop.index }}
        group by all
    ),

    -- The wanted values nearest to the middle of the others are the ones just past the threshold.
    placed as (
        select
            *,
            0
            {% for scale in edit.scales %}
            + abs(
                2 * scale_{{ scale }}
                - min(case when not is_wanted then scale_{{ scale }} end) over (partition by replacement_id)
                - max(case when not is_wanted then scale_{{ scale }} end) over (partition by replacement_id)
            )
            {% endfor %}
                as distance
        from spellings
    )

    select
        {% for id in audit.repair.changeable %}
        {{ (id in edit.column_ids) | literal }} as sets_{{ id }},
        {{ 'c%d' % id if id in edit.column_ids else 'cast(null as varchar)' }} as new_{{ id }},
        {% endfor %}
        replacement_id
    from placed
    where is_wanted
    qualify row_number() over (
        partition by replacement_id
        order by distance asc nulls last, n desc, {{ edit.column_ids | prefixed('c', ' asc nulls last') | join(', ') }}
    ) = 1
) as edit_{{ loop.index }}
{{ 'union all' if not loop.last }}
{% endfor %}

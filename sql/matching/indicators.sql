-- One row per comparison and source row on one of its sides, with the indicator θ. It is null where
-- no match decides it and some match has a decision that can't be read.
{% set is_any = audit.matching.options.indicator == 'different' %}
with matches as (
    {% for side, other, sign in [('protected', 'reference', ''), ('reference', 'protected', '-')] %}
    select
        comparison_id,
        {{ side }}_position as row_position,
        {{ sum_where(other ~ '_weight') }} as n_matches,
        bool_or(outcome {{ "not in ('same', 'unknown')" if is_any else "= '%s worse'" % side }}) as is_shown,
        bool_or(outcome = 'unknown') as is_in_doubt,
        max(case when outcome != 'depends' then {{ sign }}gap + 0 end) as gap  -- adding 0 turns -0 into 0
    from {{ ref('judged_pairs') }}
    group by comparison_id, {{ side }}_position
    {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    sided.comparison_id,
    sided.side,
    sided.row_position,
    sided.profile_id,
    sided.weight,
    coalesce(matches.n_matches, 0) as n_matches,
    case when matches.is_shown then true when not coalesce(matches.is_in_doubt, false) then false end
        as is_discriminatory,
    matches.gap
from {{ ref('sided_rows') }} as sided
left join matches on {{ agree('sided', 'matches', ['comparison_id', 'row_position']) }}

-- One row per search and decision of its own point: how many of the neighbours got one at least as
-- bad, and at least as good. Whole and tied people are summed apart, which keeps the sums exact.
with masses as (
    select
        neighbours.search_id,
        outcomes.badness,
        {{ sum_where('outcomes.weight', 'neighbours.share = 1') }} as n_whole,
        {{ sum_where('outcomes.weight', 'neighbours.share < 1') }} as n_tied,
        min(neighbours.share) as share,
        max(case when neighbours.search_id = 2 * neighbours.point_id + 1 then neighbours.share end) as own_share,
        false as is_asked
    from {{ latest.neighbours }} as neighbours
    inner join {{ ref('point_outcomes') }} as outcomes on neighbours.point_id = outcomes.point_id
    group by neighbours.search_id, outcomes.badness

    union all

    select
        searches.search_id,
        outcomes.badness,
        0 as n_whole,
        0 as n_tied,
        null as share,
        null as own_share,
        true as is_asked
    from {{ latest.searches }} as searches
    inner join {{ ref('point_outcomes') }} as outcomes on searches.point_id = outcomes.point_id
),

totals as (
    select
        search_id,
        badness,
        {% for part in ['whole', 'tied'] %}
        sum(n_{{ part }}) over (by_badness range between current row and unbounded following) as {{ part }}_as_bad,
        sum(n_{{ part }}) over (by_badness range unbounded preceding) as {{ part }}_as_good,
        sum(n_{{ part }}) over search as {{ part }}_in_all,
        {% endfor %}
        min(share) over search as tied_share,
        coalesce(max(own_share) over search, 0) as self_share
    from masses
    window search as (partition by search_id), by_badness as (partition by search_id order by badness)
    qualify is_asked
)

-- The point's outcomes include the record itself, which is as bad and as good as itself.
select
    search_id,
    badness,
    {% for name in ['as_bad', 'as_good', 'in_all'] %}
    round(whole_{{ name }} + tied_share * tied_{{ name }} - self_share, 12) as n_{{ name }},
    {% endfor %}
    whole_in_all + tied_share * tied_share * tied_in_all - self_share * self_share as sum_of_squares
from totals

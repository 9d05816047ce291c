-- One row per comparison and protected record: the share of each side's neighbours whose decision
-- is as bad as its own, or for a favourable decision, as good.
select
    comparisons.comparison_id,
    comparisons.comparison,
    {% for side, alias in [('protected', 'own'), ('reference', 'other')] %}
    coalesce({{ alias }}.n_in_all, 0) as {{ side }}_neighbours,
    case when members.is_adverse then {{ alias }}.n_as_bad else {{ alias }}.n_as_good end
    / nullif({{ alias }}.n_in_all, 0) as p_{{ side }},
    {{ ratio(alias ~ '.n_in_all * ' ~ alias ~ '.n_in_all', alias ~ '.sum_of_squares') }} as {{ side }}_effective,
    {% endfor %}
    members.record_id,
    members.weight,
    members.is_adverse
from {{ ref('situation_comparisons') }} as comparisons
inner join {{ ref('point_members') }} as members on comparisons.protected_population = members.population_id
left join {{ ref('neighbour_shares') }} as own
    on 2 * members.point_id + 1 = own.search_id and members.badness = own.badness
left join {{ ref('neighbour_shares') }} as other
    on 2 * members.point_id = other.search_id and members.badness = other.badness

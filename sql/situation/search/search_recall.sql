-- One row per comparison with a window search: the share of the true neighbours that it found, or
-- found others just as near as.
{% if rows('recall_batches') %}
with truth as (
    select
        search_id,
        max({{ cost_rank('cost') }}) as furthest,
        round(sum(weight * share)) as n_neighbours
    from {{ ref('recall_search') }}
    where is_exact
    group by search_id
),

hits as (
    select
        truth.search_id,
        truth.n_neighbours,
        round(coalesce(sum(found.weight * found.share), 0)) as n_found
    from truth
    left join {{ ref('recall_search') }} as found
        on truth.search_id = found.search_id and not found.is_exact and {{ cost_rank('found.cost') }} <= truth.furthest
    group by truth.search_id, truth.n_neighbours
)

select
    points.population_id,
    sum(hits.n_found) / sum(hits.n_neighbours) as recall
from hits
inner join {{ ref('points') }} as points on hits.search_id // 2 = points.point_id
group by points.population_id
{% else %}
select
    cast(null as integer) as population_id,
    cast(null as double) as recall
where false
{% endif %}

-- One row per candidate attribute and distinct number, with the rows at or below it.
select
    attribute_id,
    number,
    cast(sum(sum(n)) over ascending as bigint) as n_up_to,
    cast(sum(sum(n_adverse)) over ascending as bigint) as n_adverse_up_to
from {{ ref('attribute_values') }}
where number is not null
group by attribute_id, number
window ascending as (partition by attribute_id order by number rows unbounded preceding)

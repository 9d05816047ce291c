-- One row per audited row, with naive Bayes's log odds of the adverse decision given its attributes,
-- less the prior. They are in millionths, because a sum of integers doesn't depend on its order.
{% set totals = row('row_totals') %}
with long_rows as not materialized (
    select
        people.row_position,
        people.weight,
        cells.is_adverse,
        {{ each_leaf('people', rows('attributes')) }}
    from {{ ref('repair_people') }} as people
    inner join {{ ref('cells') }} as cells on people.cell_id = cells.cell_id
),

counts as (
    select
        attribute_id,
        leaf,
        {{ sum_where('weight', 'is_adverse') }} as n_adverse,
        {{ sum_where('weight', 'not is_adverse') }} as n_favourable,
        count(*) over (partition by attribute_id) as n_leaves
    from long_rows
    group by attribute_id, leaf
),

evidence as (
    select
        attribute_id,
        leaf,
        cast(round(1e6 * (
            ln((n_adverse + 1) / (n_leaves + {{ totals.n_adverse }}))
            - ln((n_favourable + 1) / (n_leaves + {{ totals.n_audited - totals.n_adverse }}))
        )) as bigint) as ln_odds
    from counts
)

select
    long_rows.row_position,
    cast(sum(evidence.ln_odds) as bigint) as ln_odds
from long_rows
inner join evidence on long_rows.attribute_id = evidence.attribute_id and long_rows.leaf = evidence.leaf
group by long_rows.row_position

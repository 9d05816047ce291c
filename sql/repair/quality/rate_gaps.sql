-- One row: the widest gap between a comparison's adverse rates, before and after. Weights count here.
{% if is_on('cell_weights') %}
with weighted as (
    select
        cells.comparison_id,
        cells.side,
        {{ ordered_sum('case when cells.is_adverse then cells.n * weights.weight else 0 end', 'cells.cell_id') }}
        / {{ ordered_sum('cells.n * weights.weight', 'cells.cell_id') }} as adverse_rate
    from {{ ref('comparison_cells') }} as cells
    inner join {{ ref('cell_weights') }} as weights on cells.cell_id = weights.cell_id
    where cells.side in ('protected', 'reference')
    group by cells.comparison_id, cells.side
),

in_copy as (
    select max(adverse_rate) - min(adverse_rate) as risk_difference
    from weighted
    group by comparison_id
)
{% else %}
with in_copy as (
    select risk_difference from {{ ref('fresh_audit').group_summary }}
)
{% endif %}

select
    (select round(max(abs(risk_difference)), 12) from {{ ref('group_summary') }}) as gap_before,
    (select round(max(abs(risk_difference)), 12) from in_copy) as gap_after

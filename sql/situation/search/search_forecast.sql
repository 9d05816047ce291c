-- One row per tested comparison: its batches, which bound memory, and the exact search's processor
-- time, from the trial and from measured nanoseconds per pair and column.
{% set plan = row('situation_plan') %}
{% set n_numbers = rows('situation_attributes') | selectattr('is_ordered') | list | length %}
{% set n_signatures = rows('signatures') | length %}
{% set trial = row('trial_search') if rows('trial_batches') else none %}
with work as (
    select
        *,
        n_queries * (n_points / {{ plan.cell_size }} + least(n_points, {{ trial.n_probed if trial else 0 }}))
            as n_bounds,
        n_queries * least(n_points, {{ trial.n_prospects if trial else 0 }}) as n_prospects
    from {{ ref('search_sizes') }}
)

select
    protected_population,
    reference_population,
    {% if plan.is_exact %}
    (4 * {{ n_numbers + n_signatures }} * n_bounds + 18 * {{ plan.n_attributes }} * n_prospects) / 1e9 as seconds,
    cast(ceil(greatest(n_queries * n_points / 2e9, n_prospects / 1e7)) as integer) as n_batches
    {% else %}
    0 as seconds,
    cast(ceil(n_queries * greatest({{ plan.k }}, 32) / 5e5) as integer) as n_batches
    {% endif %}
from work

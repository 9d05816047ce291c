-- One row: all that the search needs from the settings, so that `explain` can repeat it later.
{% set n_attributes = rows('situation_attributes') | length %}
{% set is_exact = audit.situation.search == 'exact' %}
{% set cell_size = 16 if is_exact else 32 %}
{% set power, max_distance = audit.situation.power, audit.situation.max_distance %}
select
    {{ audit.situation.k }} as k,
    {{ power | literal }} as power,
    {{ (1e290 if max_distance is none else n_attributes * max_distance ** power) | literal }} as max_cost,
    {{ (audit.situation.ties == 'id') | literal }} as are_ties_by_id,
    {{ is_exact | literal }} as is_exact,
    {{ 1 if is_exact else 16 }} as n_orders,
    {{ cell_size }} as cell_size,
    cast(ceil(3.5 * greatest({{ audit.situation.k }}, 32) / {{ cell_size }}) as integer) as reach,
    {{ n_attributes }} as n_attributes,
    max(reference_population) + 1 as n_populations
from {{ ref('situation_comparisons') }}

-- One row per comparison: its labels as shares of the adverse decisions, and set against chance.
select
    *,
    {{ ratio('n_discriminated', 'n_adverse') }} as labelled,
    {{ ratio('expected_by_chance', 'n_adverse') }} as expected,
    coalesce(n_discriminated - expected_by_chance, 0) as n_beyond_chance,
    coalesce(n_discriminated > 2 * expected_by_chance, false) as stands_out
from {{ ref('situation_summary') }}

-- One row: how many people the source holds, and how many of them are audited.
select
    {{ sum_where('n') }} as n_input,
    {{ sum_where('n', 'not is_included') }} as n_filtered,
    {{ sum_where('n', 'is_included and is_adverse is null') }} as n_unknown_decision,
    {{ sum_where('n', 'is_audited') }} as n_audited,
    {{ sum_where('n', 'is_audited and is_adverse') }} as n_adverse
from {{ ref('row_tallies') }}

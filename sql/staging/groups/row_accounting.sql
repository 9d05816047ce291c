-- One row per comparison: where every input row went.
{% if audit.adverse %}
{% set adverse = audit.adverse.text | literal %}
{% else %}
{% set name = audit.columns[audit.score_column - 1].name %}
{% set cut = score_label(row('score_cut').cut | literal, audit.score_order) %}
{% set adverse = (name ~ (' <= ' if audit.is_lower_worse else ' >= ')) | literal ~ ' || ' ~ cut %}
{% endif %}
select
    comparisons.comparison,
    totals.n_input,
    totals.n_filtered,
    totals.n_unknown_decision,
    {{ sum_where('cells.n', "cells.side = 'unknown'") }} as n_unknown_group,
    {{ sum_where('cells.n', "cells.side = 'other'") }} as n_other_group,
    {{ sum_where('cells.n', "cells.side = 'protected'") }} as n_protected,
    {{ sum_where('cells.n', "cells.side = 'reference'") }} as n_reference,
    {{ adverse }} as adverse,
    comparisons.comparison_id
from {{ ref('comparisons') }} as comparisons
inner join {{ ref('comparison_cells') }} as cells on comparisons.comparison_id = cells.comparison_id
cross join {{ ref('row_totals') }} as totals
group by all

-- One row per comparison and record on one of its sides, matched or not.
{% set description = audit.matching.description_column %}
select
    comparisons.comparison,
    records.record_id,
    indicators.side,
    indicators.n_matches,
    indicators.is_discriminatory,
    indicators.gap,
    records.decision,
    {{ 'source.c%d' % description if description else 'cast(null as varchar)' }} as description
from {{ ref('indicators') }} as indicators
inner join {{ ref('comparisons') }} as comparisons on indicators.comparison_id = comparisons.comparison_id
inner join {{ ref('match_rows') }} as records on indicators.row_position = records.row_position
{% if description %}
inner join {{ ref('source_rows') }} as source on indicators.row_position = source.row_position
{% endif %}

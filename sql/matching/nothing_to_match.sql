-- One row if there is neither a description nor a column to match on.
{% if not audit.matching.description_column %}
select count(*) as n_columns
from {{ ref('matched_columns') }}
having count(*) = 0
{% endif %}

-- One row: the context without items, which holds every record.
{% set plan = row('search_plan') %}
select
    {% for word in range(plan.n_key_words) %}
    cast(0 as bigint) as key_{{ word }},
    {% endfor %}
    {{ counter_sums(plan) }}
from {{ ref('packed_records') }}

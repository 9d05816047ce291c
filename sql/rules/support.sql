-- One row: how many rows make a context frequent. A share is rounded up, on integers.
{% set support = audit.rules.support %}
{% if support >= 1 %}
select cast({{ support }} as bigint) as min_rows
{% else %}
with scaled as (
    select {{ wide_integer('n_audited') }} * {{ support.numerator }} as n from {{ ref('row_totals') }}
)

select greatest(20, cast((n + {{ support.denominator - 1 }}) // {{ support.denominator }} as bigint)) as min_rows
from scaled
{% endif %}

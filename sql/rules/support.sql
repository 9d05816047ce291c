-- One row: how many rows make a context frequent. A share is rounded up, on integers.
{% set support = audit.rules.support %}
select
    {% if support >= 1 %}
    cast({{ support }} as bigint) as min_rows
    {% else %}
    greatest(20, cast(
        ({{ wide_integer('n_audited') }} * {{ support.numerator }} + {{ support.denominator - 1 }}) // {{ support.denominator }} as bigint
    )) as min_rows
    {% endif %}
from {{ ref('row_totals') }}

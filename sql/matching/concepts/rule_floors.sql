-- One row per comparison: its records whose θ is known, and the fewest with θ that a rule needs.
{% set support = audit.matching.options.support %}
select
    comparison_id,
    {{ sum_where('n_protected + n_reference') }} as n_total,
    {% if support < 1 %}
    greatest(1, ceil(sum(n_protected + n_reference) * {{ support.numerator }} / {{ support.denominator }}))
        as min_records
    {% else %}
    {{ support.numerator }} as min_records
    {% endif %}
from {{ ref('profile_counts') }}
group by comparison_id

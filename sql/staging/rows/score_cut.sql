-- One row: the best score that is not better than the median, when that defines the decision.
{% if audit.adverse %}
select cast(null as double) as cut
{% else %}
with scores as (
    select
        score,
        sum(weight) as n
    from {{ ref('typed_rows') }}
    where is_included and score is not null
    group by score
),

from_worst as (
    select
        score,
        sum(n) over (order by score {{ 'asc' if audit.is_lower_worse else 'desc' }}) as n_as_bad,
        sum(n) over () as n_scored
    from scores
)

select {{ 'min' if audit.is_lower_worse else 'max' }}(score) as cut
from from_worst
where 2 * n_as_bad >= n_scored
{% endif %}

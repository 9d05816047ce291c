-- One row per fit and measure: the coefficient and its interval, on the measure's scale.
-- A gap is what the protected group lacks, so the highest coefficient gives its lower end.
with tests as (
    {{ literal_rows(
        regression.significance(rows('fit_estimates')), {'fit_id': 'integer', 'p_value': 'double', 'margin': 'double'}
    ) }}
),

tested as (
    select
        estimates.*,
        coalesce(tests.p_value, scores.p_value) as p_value,
        sign(coalesce(estimates.coefficient, scores.excess)) as direction,
        tests.margin,
        estimates.coefficient - tests.margin * estimates.standard_error as lowest,
        estimates.coefficient + tests.margin * estimates.standard_error as highest,
        case when estimates.mean_reference > 0 then estimates.mean_reference end as positive_mean
    from {{ ref('fit_estimates') }} as estimates
    left join tests on estimates.fit_id = tests.fit_id
    left join {{ ref('score_tests') }} as scores on estimates.fit_id = scores.fit_id
)

select
    *,
    1 as measure_id,
    'risk_difference' as measure,
    effect as estimate,
    effect - margin * effect_error as lower,
    effect + margin * effect_error as upper
from tested
where outcome = 'adverse'

union all

select
    *,
    2 as measure_id,
    'odds_ratio' as measure,
    {{ capped_exp('coefficient') }} as estimate,
    {{ capped_exp('lowest') }} as lower,
    {{ capped_exp('highest') }} as upper
from tested
where outcome = 'adverse'

union all

select
    *,
    3 as measure_id,
    'mean_gap' as measure,
    (0 - coefficient) / positive_mean as estimate,
    (0 - highest) / positive_mean as lower,
    (0 - lowest) / positive_mean as upper
from tested
where outcome = 'score'

union all

select
    *,
    4 as measure_id,
    'mean_difference' as measure,
    coefficient as estimate,
    lowest as lower,
    highest as upper
from tested
where outcome = 'score'

union all

select
    *,
    5 as measure_id,
    'log_gap' as measure,
    1 - {{ capped_exp('coefficient') }} as estimate,
    1 - {{ capped_exp('highest') }} as lower,
    1 - {{ capped_exp('lowest') }} as upper
from tested
where outcome = 'ln_score'

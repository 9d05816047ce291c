-- One row per category: its selection and scoring rates, against the highest in its grouping.
with
{% for rate in ['selection', 'scoring'] %}
highest_{{ rate }} as (
    select * from {{ ref('category_rates') }}
    where may_be_highest and {{ rate }}_rate is not null
    qualify row_number() over (partition by grouping_id order by {{ rate }}_rate desc, n desc, category asc) = 1
),

{% endfor %}
-- Each category takes the protected side of a two-by-two table, and the highest the other.
counts as (
    select
        categories.category_id,
        highest.category as highest_category,
        categories.n as n_protected,
        categories.n - categories.n_selected as adverse_protected,
        highest.n as n_reference,
        highest.n - highest.n_selected as adverse_reference
    from {{ ref('category_rates') }} as categories
    inner join highest_selection as highest on categories.grouping_id = highest.grouping_id
    where not categories.is_unknown
),

one_sided as (
    {{ with_fisher('counts') }}
),

two_sided as (
    {{ with_two_sided_fisher('one_sided') }}
),

tests as (
    select
        *,
        {{ measures(['impact_ratio', 'shortfall']) }},
        {{ pooled_z() }} as z,
        {{ is_discriminatory('four_fifths', {'numerator': 5, 'denominator': 4}) }} as is_below_four_fifths
    from two_sided
)

select
    rates.grouping,
    rates.category,
    rates.n,
    rates.n_selected,
    rates.selection_rate,
    {{ rate_bounds('rates.selection_rate', 'rates.n', 'selection_rate') }},
    tests.highest_category,
    tests.impact_ratio,
    case when tests.impact_ratio is not null then tests.is_below_four_fifths end as is_below_four_fifths,
    case when rates.category != tests.highest_category then tests.z end as z,
    case when rates.category != tests.highest_category then exp(tests.ln_p) end as p_value,
    case when rates.category != tests.highest_category then tests.p_value_two_sided end as p_value_two_sided,
    tests.shortfall,
    rates.is_small and not rates.is_unknown as is_small,
    rates.is_unknown,
    rates.median_score,
    rates.n_scored,
    rates.n_above_median,
    rates.scoring_rate,
    highest.category as highest_scoring_category,
    {{ ratio('rates.scoring_rate', 'highest.scoring_rate') }} as scoring_ratio,
    rates.grouping_id,
    rates.category_id
from {{ ref('category_rates') }} as rates
left join tests on rates.category_id = tests.category_id
left join highest_scoring as highest on rates.grouping_id = highest.grouping_id and not rates.is_unknown

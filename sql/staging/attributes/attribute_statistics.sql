-- One row per candidate attribute: what its values look like, and how well they give the decision.
{% set formatted = '[-+(]?[$€£]? ?[0-9][0-9.,/ ]*[$€£%)]?' %}
with statistics as (
    select
        attribute_id,
        count(value_key) as n_values,
        count(number) as n_numbers,
        {{ sum_where('n_rows', 'value_key is not null') }} as n_filled_rows,
        {{ sum_where('n', 'value_key is null') }} as n_missing,
        {{ sum_where('n', 'number is not null') }} as n_numeric,
        {{ sum_where('n_adverse', 'number is not null') }} as n_numeric_adverse,
        max(case when value_key is not null then n end) as n_commonest,
        max(number) as highest,
        min(number) as lowest,
        bool_and(number = floor(number)) as is_whole,
        coalesce(bool_or(is_date and number is not null), false) as is_date,
        coalesce(
            bool_or(label like '0_%' and substr(label, 2, 1) between '0' and '9' and not is_date), false
        ) as has_leading_zero,
        min(case when number is null then label end) as first_text,
        min(case when number is null and {{ matches('label', '(?s).*[0-9].*') }} then label end) as first_numeral,
        count(case when number is null and {{ matches('label', formatted) }} then 1 end) as n_formatted,
        avg(length(label) - length(replace(label, ' ', '')) + 1) as mean_words,
        -- The rows that the majority decision of their value gets wrong, and one for each value,
        -- since a value that is seen once predicts nothing.
        {{ sum_where('least(n_adverse, n - n_adverse) + 1') }} - 1 as errors_by_value,
        {{ sum_where('least(n_adverse, n - n_adverse)', 'number is null') }} as errors_off_scale
    from {{ ref('attribute_values') }}
    group by attribute_id
),

-- The rows misjudged by calling all at or below one number adverse, and all above it favourable.
thresholds as (
    select
        ranks.attribute_id,
        statistics.n_numeric,
        ranks.n_up_to - 2 * ranks.n_adverse_up_to + statistics.n_numeric_adverse as errors
    from {{ ref('number_ranks') }} as ranks
    inner join statistics on ranks.attribute_id = statistics.attribute_id
),

best_thresholds as (
    select
        attribute_id,
        min(least(errors, n_numeric - errors)) + 1 as errors
    from thresholds
    group by attribute_id
)

select
    statistics.*,
    statistics.n_numbers >= 3 and statistics.n_values - statistics.n_numbers <= 2 as is_mostly_numeric,
    -- Many values fit any decision, if each is seen in few rows that stand for many people.
    least(
        case when statistics.n_values <= 30 then statistics.errors_by_value end,
        best_thresholds.errors + statistics.errors_off_scale
    ) as fewest_errors
from statistics
left join best_thresholds on statistics.attribute_id = best_thresholds.attribute_id

-- One row per candidate attribute that was filled in after the decision, as a fee or a reason for
-- refusal is: far beyond chance, only the rows with one decision have a value (or a number) in it.
{% set totals = row('row_totals') %}
with fillings as (
    select
        cells.attribute_id,
        cells.n,
        cells.n_adverse,
        case when statistics.is_mostly_numeric then cells.number is not null else cells.value_key is not null end
            as is_filled
    from {{ ref('attribute_values') }} as cells
    inner join {{ ref('attribute_statistics') }} as statistics on cells.attribute_id = statistics.attribute_id
),

-- The decision that leaves the cell blank, and the rows that have it, in all and by value.
decisions as (
    {% for is_adverse, n_all in [(true, totals.n_adverse), (false, totals.n_audited - totals.n_adverse)] %}
    select
        attribute_id,
        {{ is_adverse | literal }} as is_adverse,
        {{ n_all }} as n_all,
        {{ ratio(n_all, totals.n_audited) }} as share,
        is_filled,
        n,
        {{ 'n_adverse' if is_adverse else 'n - n_adverse' }} as n_decided
    from fillings
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

blanks as (
    select
        attribute_id,
        is_adverse,
        sum(n) as n_filled
    from decisions
    where is_filled and share < 1
    group by attribute_id, is_adverse, share
    having 100 * sum(n_decided) <= share * sum(n) and power(1 - share, sum(n)) < 1e-4
)

select attribute_id from blanks

union

-- A code such as "not applicable" stands for the blank if it leaves as many rows filled. Without
-- that match it could be a requirement, which must stay, since it may explain a gap or be a proxy.
select codes.attribute_id
from decisions as codes
inner join blanks on codes.is_adverse = blanks.is_adverse
where
    codes.n_decided = codes.n_all and blanks.n_filled >= 100
    and 100 * abs({{ totals.n_audited }} - codes.n - blanks.n_filled) <= blanks.n_filled

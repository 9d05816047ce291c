-- One row per candidate attribute: its kind, or the reason that it is left out.
{% set totals = row('row_totals') %}
{% set n_rarer = [totals.n_adverse, totals.n_audited - totals.n_adverse] | min %}
with described as (
    select
        statistics.*,
        columns.name as attribute,
        columns.is_requested,
        columns.n_bins,
        late.attribute_id is not null as is_late,
        -- Numbers may be mixed with a word or two, such as NA, but not with others like '>60%'.
        coalesce(columns.kind, case
            when statistics.is_mostly_numeric and statistics.first_numeral is null and not statistics.has_leading_zero
                then 'interval'
            else 'nominal'
        end) as kind,
        statistics.n_values >= 20 and 2 * statistics.n_values > statistics.n_filled_rows as is_mostly_unique
    from {{ ref('attribute_statistics') }} as statistics
    inner join {{ ref('source_columns') }} as columns on statistics.attribute_id = columns.id
    left join {{ ref('late_columns') }} as late on statistics.attribute_id = late.attribute_id
)

select
    *,
    kind in ('interval', 'ratio', 'ordinal') as is_ordered,
    case
        when n_values = 0 then 'empty: every value is missing'
        when n_values = 1 and n_missing = 0 then 'constant: every row has the same value'
        when is_requested then null
        when kind = 'nominal' and is_mostly_unique and n_commonest < 20 and 2 * n_formatted > n_values
            then 'unread format: its numbers or dates are not all written in one way'
        when kind = 'nominal' and is_mostly_unique and mean_words >= 4 then 'free text: long values that rarely repeat'
        when kind = 'nominal' and is_mostly_unique and n_commonest < 20 then 'identifier: most values are unique'
        -- Amounts that lie this close together would repeat by chance.
        when
            is_mostly_unique and n_values = n_filled_rows and is_whole and not is_date
            and power(n_values, 2) >= 20 * (highest - lowest)
            then 'identifier: whole numbers that never repeat'
        when {{ n_rarer }} > 0 and 20 * fewest_errors <= {{ n_rarer }} or fewest_errors = 1 and {{ n_rarer }} >= 10
            then 'restates the decision: it gives the decision for nearly every row'
        when is_late then 'follows the decision: it is filled in for one of the two decisions only'
    end as reason
from described

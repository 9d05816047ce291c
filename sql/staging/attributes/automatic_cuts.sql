-- One row per cut of an attribute that has quantiles. A few whole numbers may well be codes, so each
-- gets a bin of its own, and then only the cuts at the quantiles are major.
with kinds as (
    select
        attribute_id,
        is_date,
        n_numbers,
        n_bins is null and n_numbers <= 12 as has_few_values
    from {{ ref('attribute_kinds') }}
    where attribute_id in (select quantiles.attribute_id from {{ ref('quantile_cuts') }} as quantiles)
),

few_values as (
    select
        kinds.*,
        ranks.number,
        lead(ranks.number) over (partition by ranks.attribute_id order by ranks.number) as next_number
    from {{ ref('number_ranks') }} as ranks
    inner join kinds on ranks.attribute_id = kinds.attribute_id
    where kinds.has_few_values
)

select
    kinds.attribute_id,
    kinds.is_date,
    quantiles.cut,
    true as is_major
from {{ ref('quantile_cuts') }} as quantiles
inner join kinds on quantiles.attribute_id = kinds.attribute_id
where not kinds.has_few_values

union all

select
    few_values.attribute_id,
    few_values.is_date,
    few_values.number as cut,
    few_values.n_numbers <= 5 or count(quantiles.cut) > 0 as is_major
from few_values
left join {{ ref('quantile_cuts') }} as quantiles
    on
        few_values.attribute_id = quantiles.attribute_id
        and few_values.number <= quantiles.cut and few_values.next_number > quantiles.cut
where few_values.next_number is not null
group by few_values.attribute_id, few_values.is_date, few_values.number, few_values.n_numbers

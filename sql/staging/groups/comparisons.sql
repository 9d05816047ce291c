-- One row per comparison of a protected category with the reference category of its grouping.
with categories as (
    select
        grouping_id,
        category,
        name,
        description,
        may_be_protected,
        may_be_reference,
        sum(n) as n_rows,
        {{ ratio(sum_where('n', 'is_adverse'), 'sum(n)') }} as adverse_rate,
        50 * sum(n) >= {{ row('row_totals').n_audited }} as is_sizeable
    from {{ ref('cell_categories') }}
    where may_be_protected or may_be_reference
    group by all
),

-- The best-treated category with at least 2% of the rows, or else the largest. It was picked by
-- looking at the decisions, so the tests are corrected for how many could have been picked.
chosen as (
    select
        *,
        greatest(1, count(case when is_sizeable then 1 end) over (partition by grouping_id)) as n_choices
    from categories
    where may_be_reference
    qualify row_number() over (
        partition by grouping_id
        order by is_sizeable desc, case when is_sizeable then adverse_rate end asc, n_rows desc, category asc
    ) = 1
)

select
    cast(row_number() over (
        order by categories.grouping_id asc, categories.n_rows desc, categories.category asc
    ) as integer) as comparison_id,
    categories.name as comparison,
    categories.description as protected,
    chosen.description as reference,
    categories.grouping_id,
    categories.category as protected_category,
    chosen.category as reference_category,
    chosen.n_choices
from categories
inner join chosen on categories.grouping_id = chosen.grouping_id
where categories.may_be_protected and categories.category != chosen.category

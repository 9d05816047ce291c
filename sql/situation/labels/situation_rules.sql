-- One row per rule that describes labelled records, measured on all of the records that it covers.
with rules as (
    select
        additions.comparison_id,
        additions.rule_number,
        count(*) as length,
        {{ ordered_list('items.text', ' and ', 'items.attribute_id') }} as context
    from {{ ref('description_search') }} as additions
    inner join {{ ref('items') }} as items on additions.item_id = items.item_id
    group by additions.comparison_id, additions.rule_number
),

matches as (
    select
        additions.comparison_id,
        additions.rule_number,
        leaves.row_id,
        count(*) as length
    from {{ ref('description_search') }} as additions
    inner join {{ ref('item_leaves') }} as items on additions.item_id = items.item_id
    inner join {{ ref('described_leaves') }} as leaves
        on items.attribute_id = leaves.attribute_id and items.leaf = leaves.leaf
    group by all
),

coverage as (
    select
        rules.*,
        cast(sum(records.n) as bigint) as n_covered,
        cast(sum(records.n_labelled) as bigint) as n_discriminated
    from rules
    inner join matches on {{ agree('rules', 'matches', ['comparison_id', 'rule_number', 'length']) }}
    inner join {{ ref('described_records') }} as records
        on {{ agree('matches', 'records', ['comparison_id', 'row_id']) }}
    group by all
)

select
    summary.comparison,
    coverage.rule_number as rank,
    coverage.context,
    coverage.n_covered,
    coverage.n_discriminated,
    coverage.n_discriminated / coverage.n_covered as precision,
    coverage.n_discriminated / summary.n_discriminated as recall,
    coverage.comparison_id
from coverage
inner join {{ ref('situation_summary') }} as summary on coverage.comparison_id = summary.comparison_id

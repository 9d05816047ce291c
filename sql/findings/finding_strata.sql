-- One row per finding, attribute and leaf (0: missing) that has rows on both sides.
with by_side as (
    select
        findings.rank,
        leaves.attribute_id,
        leaves.leaf,
        findings.side,
        findings.is_adverse,
        sum(findings.weight * bit_count(findings.bits & leaves.bits)) as n
    from {{ ref('leaf_bits') }} as leaves
    inner join {{ ref('finding_bits') }} as findings on leaves.word = findings.word
    where findings.bits & leaves.bits != 0
    group by all
),

strata as (
    select
        rank,
        attribute_id,
        leaf,
        {{ count_sides('n') }}
    from by_side
    group by rank, attribute_id, leaf
),

-- An attribute that the context pins to one leaf has nothing left to explain.
pinned as (
    select
        findings.rank,
        leaves.attribute_id
    from {{ ref('ranked_findings') }} as findings
    inner join {{ ref('rule_items') }} as items on findings.context_id = items.context_id
    inner join {{ ref('item_leaves') }} as leaves on items.item_id = leaves.item_id
    where leaves.n_leaves = 1
)

select strata.*
from strata
anti join pinned on strata.rank = pinned.rank and strata.attribute_id = pinned.attribute_id
where strata.attribute_id > 0 and strata.n_protected > 0 and strata.n_reference > 0

-- One row per significant, discriminatory rule that needs all of its items. An item is needless
-- when the context without it, or with a wider one, passes too and the rest of that context isn't
-- significantly better treated.
with passing as (
    select rules.*
    from {{ ref('significant_rules') }} as rules
    inner join {{ ref('group_summary') }} as summary on rules.comparison_id = summary.comparison_id
    where rules.is_discriminatory and least(summary.n_protected, summary.n_reference) >= {{ fewest_to_accuse }}
),

loosened as (
    select
        passing.*,
        {{ exclusive_or(['passing.context_id', 'wider.item_id', 'wider.wider_item_id']) }} as wider_context_id
    from passing
    inner join {{ ref('rule_items') }} as items on passing.context_id = items.context_id
    inner join {{ ref('wider_items') }} as wider on items.item_id = wider.item_id
    where wider.item_id != wider.wider_item_id
),

contrasts as (
    select
        loosened.comparison_id,
        loosened.context_id,
        {{ counts_of('loosened', two_by_two) }},
        {{ counts_between('wider', 'loosened', two_by_two, 'rest_') }}
    from loosened
    inner join passing as wider
        on loosened.comparison_id = wider.comparison_id and loosened.wider_context_id = wider.context_id
),

alike as (
    select * from contrasts
    where {{ odds_ratio_excess('', 'rest_') }} < {{ critical_z(0.05) | literal }}
),

weighed as (
    {{ with_narrowing_gain('alike') }}
),

needless as (
    select * from weighed
    where narrowing_gain < 2
)

-- The search joins on these two small numbers, which is several times faster than on hashes.
select
    cast(row_number() over (order by passing.context_id, passing.comparison_id) as integer) as candidate_id,
    cast(dense_rank() over (order by passing.context_id) as integer) as bitmap_id,
    passing.*,
    {{ ln_odds_ratio('passing.') }} as ln_odds_ratio,
    -- Longer contexts are far more numerous, so each item must earn its place with more evidence.
    coalesce(passing.length, 1) * ln({{ rows('items') | length + 1 }}) as penalty
from passing
anti join needless on passing.comparison_id = needless.comparison_id and passing.context_id = needless.context_id

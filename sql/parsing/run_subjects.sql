-- One row per distinct run and term that it is about, with the part that the term applies to. A term
-- is governed if it is what negations, quantities and parts apply to, and not one of those words.
with tokens as (
    select
        *,
        lead(category) over (partition by run_id order by position) as next_category,
        lead(category) over (partition by run_id order by position) not in ('comma', 'and', 'or') as runs_on,
        lag(is_governed and category != 'goods') over (partition by run_id order by position) as is_qualified,
        last_value(case when category = 'goods' then term end ignore nulls) over (
            partition by run_id order by position rows between unbounded preceding and current row
        ) as last_goods,
        first_value(case when category = 'goods' then term end ignore nulls) over (
            partition by run_id order by position rows between current row and unbounded following
        ) as next_goods
    from {{ ref('run_tokens') }}
),

runs as (
    select
        run_id,
        count(*) = 1 as is_alone,
        count(case when category like 'negation%' then 1 end) % 2 = 1 as is_negated,
        bool_or(is_governed) as has_term,
        bool_or(is_governed and category != 'part') as has_subject,
        bool_or(category = 'indifference') as is_indifferent,
        bool_or(category = 'and') as is_joint,
        bool_or(category = 'content') as has_content,
        min(case when category = 'number' then position end) as first_number,
        coalesce(min(case when category = 'goods' then position end) = 1, false) as opens_with_goods
    from tokens
    group by run_id
)

-- A number without a term is a quantity. A word that governs nothing is a stray, and stays an item.
-- "Other than cotton shirts" excludes cotton of shirts, and not the shirts.
select
    tokens.run_id,
    tokens.position,
    case when tokens.is_governed then tokens.category when tokens.category = 'number' then 'quantity' else 'stray' end
        as category,
    case when tokens.category = 'number' then 'quantity' else tokens.term end as term,
    case
        when runs.is_indifferent then 'either'
        when parts.term is not null then parts.term
        when tokens.category = 'goods' and tokens.next_category = 'goods' then 'kind'
        when tokens.category = 'material' and runs.opens_with_goods then tokens.last_goods
        when tokens.category != 'goods' and tokens.next_goods is not null and tokens.runs_on then tokens.next_goods
        when runs.is_negated or runs.first_number is not null then null
        when tokens.category in ('material', 'goods') and runs.has_content then 'with'
        when tokens.category = 'material' and runs.is_joint then 'with'
    end as part,
    runs.is_negated and not runs.is_alone as is_negated
from tokens
inner join runs on tokens.run_id = runs.run_id
left join {{ ref('run_tokens') }} as parts
    on tokens.run_id = parts.run_id and parts.category = 'part' and runs.has_subject
where
    case
        when runs.is_indifferent and runs.has_term then tokens.category = 'unknown'
        when runs.is_negated and tokens.category = 'goods' and tokens.is_qualified then false
        when runs.has_term then tokens.is_governed and not (tokens.category = 'part' and runs.has_subject)
        when runs.first_number is not null then tokens.position = runs.first_number
        else tokens.category not in ('content', 'other')
    end

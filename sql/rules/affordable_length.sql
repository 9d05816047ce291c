-- One row: the length at which the search starts. On a wide table it would take minutes to meet its
-- limit, so it starts at 2 if a sample shows that three items would pass the limit by a wide margin.
{% set plan = row('search_plan') %}
{% set n = rows('key_fields') | length %}
{% set n_triples = n * (n - 1) * (n - 2) // 6 %}
{% if n > 50 and plan.max_length >= 3 %}
-- A fixed sample of triples of attributes, which costs under 1% of the search on so wide a table.
with draws as (
    select
        {% for i in [1, 2, 3] %}
        {{ stable_hash("k || '/%d'" % i) }} % {{ n }} + 1 as position_{{ i }},
        {% endfor %}
        k as triple_id
    from {{ whole_numbers(1, 200) }} as draws
),

triples as (
    select * from draws
    where position_1 not in (position_2, position_3) and position_2 != position_3
),

by_leaves as (
    select
        triples.triple_id,
        {% for i in [1, 2, 3] %}
        fields_{{ i }}.attribute_id as attribute_{{ i }},
        {{ field_of_row('fields_%d' % i, 'records.key_', range(plan.n_key_words)) }} as leaf_{{ i }},
        {% endfor %}
        {{ counter_sums(plan) }}
    from triples
    {% for i in [1, 2, 3] %}
    inner join {{ ref('key_fields') }} as fields_{{ i }} on triples.position_{{ i }} = fields_{{ i }}.position
    {% endfor %}
    cross join {{ ref('packed_records') }} as records
    group by all
),

by_items as (
    select
        by_leaves.triple_id,
        {{ counter_sums(plan) }}
    from by_leaves
    {% for i in [1, 2, 3] %}
    inner join {{ ref('item_leaves') }} as items_{{ i }}
        on by_leaves.attribute_{{ i }} = items_{{ i }}.attribute_id and by_leaves.leaf_{{ i }} = items_{{ i }}.leaf
    {% endfor %}
    group by by_leaves.triple_id, items_1.code, items_2.code, items_3.code
),

by_triple as (
    select count(frequent.triple_id) as n_contexts
    from triples
    left join by_items as frequent
        on triples.triple_id = frequent.triple_id and {{ context_size(rows('counter_fields')) }} >= {{ plan.min_rows }}
    group by triples.triple_id
),

forecast as (
    select (avg(n_contexts) - 5 * stddev_samp(n_contexts) / sqrt(count(*))) * {{ n_triples }} as at_least
    from by_triple
)

select case when at_least > {{ plan.max_contexts }} then 2 else {{ plan.max_length }} end as max_length
from forecast
{% else %}
select {{ plan.max_length }} as max_length
{% endif %}

-- One row per context that the analyst named, whatever its size.
{% set plan = row('search_plan') %}
with names as (
    {{ literal_rows(audit.contexts, {'id': 'integer', 'name': 'varchar'}) }}
),

counts as (
    select
        names.id,
        {{ counter_sums(plan) }}
    from names
    cross join {{ ref('counted_records') }} as records
    where
        false
        {% for context in audit.contexts %}
        or (names.id = {{ context.id }} and records.named_{{ context.id }})
        {% endfor %}
    group by names.id
)

select
    names.id,
    {{ stable_hash('names.name') }} as context_id,
    {% for word in range(plan.n_counter_words) %}
    coalesce(counts.counter_{{ word }}, 0) as counter_{{ word }},
    {% endfor %}
    names.name as context
from names
left join counts on names.id = counts.id

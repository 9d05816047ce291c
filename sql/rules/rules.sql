-- One row per comparison and context.
{% set plan = row('search_plan') %}
{% set counters = rows('counter_fields') %}
with contexts as not materialized (
    select
        context_id,
        context,
        length,
        {{ counter_columns(plan) }}
    from {{ ref('contexts') }}

    union all

    select
        context_id,
        context,
        null as length,
        {{ counter_columns(plan) }}
    from {{ ref('named_contexts') }}
),

sized as {{ 'materialized' if rows('comparisons') | length > 1 else 'not materialized' }} (
    select
        *,
        {{ context_size(counters) }} as n_context,
        {{ context_size(counters | selectattr('is_adverse')) }} as adverse_context
    from contexts
),

counts as (
    {% for comparison in rows('comparisons') %}
    {% set own = counters | selectattr('grouping_id', 'eq', comparison.grouping_id) | list %}
    select
        {{ comparison.comparison | literal }} as comparison,
        context_id,
        context,
        length,
        length is null as is_named,
        n_context,
        adverse_context,
        {% for side in ['protected', 'reference'] %}
        {% set fields = own | selectattr('category', 'eq', comparison[side ~ '_category']) | list %}
        {{ counter_total(fields) }} as n_{{ side }},
        {{ counter_total(fields | selectattr('is_adverse')) }} as adverse_{{ side }},
        {% endfor %}
        {{ comparison.comparison_id }} as comparison_id
    from sized
    {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    * exclude (comparison_id),
    {{ measures() }},
    {{ is_discriminatory(audit.rules.measure, audit.rules.threshold) }} as is_discriminatory,
    comparison_id
from counts

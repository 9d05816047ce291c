-- One row per rule of either audit: what it was in the source, and what it is in the copy. With the
-- group and without it, a context has a rule for each decision: two bits say which are frequent.
{% set copy = ref('audit_in_same_bins') if is_on('audit_in_same_bins') else ref('fresh_audit') %}
{% set min_rows = row('support').min_rows %}
-- A column that restated the decision no longer does in the copy. Its rules are not new, only newly read.
with newly_read as (
    select items.context_id
    from {{ copy.rule_items }} as items
    anti join {{ ref('attributes') }} as attributes on items.attribute = attributes.attribute
),

both_audits as (
    {% for rules in [ref('rules'), copy.rules] %}
    select
        {{ loop.first | literal }} as is_source,
        comparison,
        context_id,
        n_protected > 0 and not is_discriminatory as is_protective,
        {% for name, whose in [('with_group', 'protected'), ('without_group', 'context')] %}
        case when not is_named and adverse_{{ whose }} >= {{ min_rows }} then 1 else 0 end
        + case when not is_named and n_{{ whose }} - adverse_{{ whose }} >= {{ min_rows }} then 2 else 0 end
            as {{ name }},
        {% endfor %}
        length
    from {{ rules }}
    {{ 'union all' if loop.first }}
    {% endfor %}
)

select
    comparison,
    context_id,
    {% for name, scope in [('before', 'is_source'), ('after', 'not is_source')] %}
    bool_or({{ scope }}) as exists_{{ name }},
    bool_or({{ scope }} and is_protective) as protective_{{ name }},
    max(case when {{ scope }} then with_group else 0 end) as with_group_{{ name }},
    max(case when {{ scope }} then without_group else 0 end) as without_group_{{ name }},
    {% endfor %}
    max(length) as length
from both_audits
where context_id not in (select newly_read.context_id from newly_read)
group by comparison, context_id

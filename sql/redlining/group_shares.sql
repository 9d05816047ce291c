-- One row per comparison and frequent context: its decisions in the data, and its groups among
-- `n_people`, who are the background's where that has the comparison, and else the data's.
{% if audit.background %}
select * from {{ ref('background_shares') }}
{{ 'union all' if audit.groups }}
{% endif %}
{% if audit.groups %}
select
    comparison_id,
    comparison,
    'data' as basis,
    context_id,
    context,
    length,
    n_context,
    adverse_context,
    n_context as n_people,
    n_protected,
    n_reference,
    adverse_protected
from {{ ref('rules') }}
{% if audit.background %}
where not is_named and comparison_id not in (select sides.comparison_id from {{ ref('background_sides') }} as sides)
{% else %}
where not is_named
{% endif %}
{% endif %}

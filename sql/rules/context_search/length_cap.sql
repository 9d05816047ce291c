-- One row: the length that the search can still afford. Skipped while it is within its limits.
-- Only the default length may be lowered to fit.
{% set plan = row('search_plan') %}
{% set max_projections = 30000000 %}
{% set is_past_limit = collected.n_rows - 1 > plan.max_contexts %}
{% if plan.is_length_fixed and (is_past_limit or latest.length_cap.row.max_length < plan.max_length) %}
{{ refuse(too_many_contexts(plan)) }}
{% elif plan.max_length > 3 and latest.projections.n_rows > max_projections + 10 * row('row_totals').n_audited %}
{{ refuse(search_refusal(plan, 'needs more than ' ~ max_projections | thousands ~ ' working rows')) }}
{% elif is_past_limit %}
{{ longest_that_fits(collected, plan, latest.length_cap.row.max_length) }}
{% endif %}

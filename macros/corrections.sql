{# Corrections for testing many things at once. #}

{# The largest p-value that can be significant at this rank among n_tests, from the smallest up. #}
{% macro critical_p(correction, significance, rank, n_tests) -%}
{% if correction == 'holm' -%}
{{ significance | literal }} / greatest({{ n_tests }} - {{ rank }} + 1, 1)
{%- else -%}
{{ significance | literal }} * greatest({{ rank }}, 1) / greatest({{ n_tests }}, 1)
{%- endif %}
{%- endmacro %}

{# The relation with `ln_q`, its `ln_p` adjusted. It must hold the smallest p-values of the n_tests. #}
{% macro with_correction(relation, correction, n_tests) -%}
{% set is_holm = correction == 'holm' -%}
select
    * exclude (ln_scaled),
    least(0, {{ 'max' if is_holm else 'min' }}(ln_scaled) over (order by ln_p {{ 'asc' if is_holm else 'desc' }})) as ln_q
from (
    select
        *,
        ln_p - ln({{ critical_p(correction, 1.0, ('rank()' if is_holm else 'count(*)') ~ ' over (order by ln_p)', n_tests) }}) as ln_scaled
    from {{ relation }}
) as scaled
{%- endmacro %}

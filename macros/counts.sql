{# The two-by-two table of a comparison, and the totals of its context. #}

{% set two_by_two = ['n_protected', 'adverse_protected', 'n_reference', 'adverse_reference'] %}
{% set all_counts = ['n_context', 'adverse_context'] + two_by_two %}

{% macro sum_where(amount, condition='true') -%}
cast(sum(case when {{ condition }} then {{ amount }} else 0 end) as bigint)
{%- endmacro %}

{# Aggregates rows that have `side` and `is_adverse`, each standing for `n` people. #}
{% macro count_sides(n, table='') -%}
{{ sum_where(n) }} as n_context,
        {{ sum_where(n, table ~ 'is_adverse') }} as adverse_context,
{% for side in ['protected', 'reference'] %}
        {{ sum_where(n, table ~ "side = '" ~ side ~ "'") }} as n_{{ side }},
        {{ sum_where(n, table ~ "side = '" ~ side ~ "' and " ~ table ~ 'is_adverse') }} as adverse_{{ side }}{{ ',\n' if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# The counts of one table, as a select list. #}
{% macro counts_of(table, names=all_counts) -%}
{{ names | prefixed(table ~ '.') | join(', ') }}
{%- endmacro %}

{% macro counts_as(table, prefix) -%}
{% for name in two_by_two %}{{ table }}.{{ name }} as {{ prefix }}{{ name }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# The counts of the rows in `whole` that aren't in `part`. #}
{% macro counts_between(whole, part, names=all_counts, prefix='') -%}
{% for name in names %}{{ whole }}.{{ name }} - coalesce({{ part }}.{{ name }}, 0) as {{ prefix }}{{ name }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# The fewest rows on each side for a verdict of adverse impact or a finding, and for `no evidence`. #}
{% set fewest_to_accuse, fewest_to_clear = 5, 30 %}

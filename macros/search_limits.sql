{# What keeps the search for contexts within bounds. #}

{# The greatest length whose contexts, with all shorter ones, stay within the plan's limit.
   They were searched for up to `searched` items. #}
{% macro longest_that_fits(contexts, plan, searched) -%}
select coalesce(min(length) - 1, {{ searched }}) as max_length
    from (
        select
            length,
            sum(count(*)) over (order by length) as n_contexts
        from (select {{ key_length(plan) }} as length from {{ contexts }}) as lengths
        where length > 0
        group by length
    ) as totals
    where n_contexts > {{ plan.max_contexts }}
{%- endmacro %}

{% macro search_refusal(plan, excess) -%}
The search for contexts of up to {{ plan.max_length }} items and at least {{ plan.min_rows | thousands }} rows {{ excess }}.
Lower rules.max_length, raise rules.min_support, or list some columns under `ignore`.
{%- endmacro %}

{% macro too_many_contexts(plan) -%}
{{ search_refusal(plan, 'finds more than ' ~ plan.max_contexts | thousands ~ ' (rules.max_contexts, shared among the comparisons)') }}
{%- endmacro %}

{# The miner packs a context into BIGINT columns key_0, key_1, … and its counts into counter_0, ….
   A field has a `word`, a `shift` and a `mask`. The lowest bits of key_0 hold the context's length. #}

{% macro field_of(field, stem='key_') -%}
(({{ stem }}{{ field.word }} >> {{ field.shift }}) & {{ field.mask }})
{%- endmacro %}

{# The same, for a field that is a row of the table `fields`. #}
{% macro field_of_row(fields, stem, words) -%}
((case {{ fields }}.word{% for word in words %} when {{ word }} then {{ stem }}{{ word }}{% endfor %} end >> {{ fields }}.shift) & {{ fields }}.mask)
{%- endmacro %}

{# One word of a key, with the field set to `code`. #}
{% macro with_field(field, word, stem, code) -%}
{% if word == field.word -%}
(({{ stem }}{{ word }} & ~cast({{ field.mask * 2 ** field.shift }} as bigint)) | (cast({{ code }} as bigint) << {{ field.shift }}))
{%- else -%}
{{ stem }}{{ word }}
{%- endif %}
{%- endmacro %}

{# One word of a key, without the fields that come after this one. #}
{% macro through_field(field, word, stem='key_') -%}
{% if word < field.word -%}
{{ stem }}{{ word }}
{%- elif word == field.word -%}
({{ stem }}{{ word }} & {{ (field.mask + 1) * 2 ** field.shift - 1 }})
{%- else -%}
cast(0 as bigint)
{%- endif %}
{%- endmacro %}

{# A join condition: up to and including the field, the first key is the second. #}
{% macro starts_with_key(field, stem, prefix_stem) -%}
{% for word in range(field.word + 1) %}{{ through_field(field, word, stem) }} = {{ prefix_stem }}{{ word }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro key_length(plan, stem='key_') -%}
({{ stem }}0 & {{ plan.length_mask }})
{%- endmacro %}

{% macro counter_columns(plan) -%}
{% for word in range(plan.n_counter_words) %}counter_{{ word }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# A field can hold its total over all rows, so adding whole words never carries between fields. #}
{% macro counter_sums(plan) -%}
{% for word in range(plan.n_counter_words) %}cast(sum(counter_{{ word }}) as bigint) as counter_{{ word }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro counter_total(fields) -%}
({% for field in fields %}{{ field_of(field, 'counter_') }}{{ ' + ' if not loop.last }}{% else %}cast(0 as bigint){% endfor %})
{%- endmacro %}

{# The first grouping's counters cover every row once. #}
{% macro context_size(fields) -%}
{{ counter_total(fields | selectattr('grouping_id', 'eq', 1)) }}
{%- endmacro %}

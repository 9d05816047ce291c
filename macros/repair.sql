{# Repair. Sets of people are bitmaps: rows with a `word` and its `bits`. #}

{# One row per item and word in which some member has it. Members have leaves, a `word` and a `bit`.
   Item 0 holds everyone, and a named context counts as an item. #}
{% macro item_words(members, item_leaves, attributes, named_contexts=[]) -%}
with long_members as (
    select
        word,
        bit,
        {{ each_leaf('members', attributes) }}
    from {{ members }} as members
)

select
    items.item_id,
    long_members.word,
    bit_or(long_members.bit) as bits
from long_members
inner join {{ item_leaves }} as items on long_members.attribute_id = items.attribute_id and long_members.leaf = items.leaf
group by items.item_id, long_members.word
{% for context in [none] + named_contexts %}

union all

select
    {{ context.context_id if context else 0 }} as item_id,
    word,
    bit_or(bit) as bits
from {{ members }}
where {{ 'named_' ~ context.id if context else 'true' }}
group by word
{% endfor %}
{%- endmacro %}

{# Each row of `lists`, which has item_1, item_2, …, with every word of the people who have them all. #}
{% macro with_members(lists, words, length) -%}
{% set places = range(1, [length, 1] | max + 1) -%}
select
        lists.*,
        words_1.word,
        {{ places | prefixed('words_', '.bits') | join(' & ') }} as members
    from {{ lists }} as lists
{% for place in places %}
    inner join {{ words }} as words_{{ place }}
        on lists.item_{{ place }} = words_{{ place }}.item_id{{ ' and words_1.word = words_%d.word' % place if place > 1 }}
{% endfor %}
{%- endmacro %}

{# A rule's counts once k favourable rows of its context have had their group or decision changed.
   Some of them were in the reference, and some protected. #}
{% macro counts_after(changes, k, k_reference, k_protected=0) -%}
{% set shifts = {
    'group': {'n_protected': k, 'n_reference': '-' ~ k_reference},
    'decision': {'adverse_context': k, 'adverse_reference': k_reference, 'adverse_protected': k_protected},
}[changes] -%}
{% for name in all_counts %}{{ name }}{{ ' + ' ~ shifts[name] if name in shifts }} as {{ name }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# Whether a target, a redlining rule if it has a proxy and else a direct one, is still past alpha. #}
{% macro is_past_alpha(rules, redlining_alpha) -%}
case
            when proxy_id = 0 then {{ is_discriminatory(rules.measure, rules.threshold) }}
            else {{ is_redlining('bound', 'n_protected', redlining_alpha) }}
        end
{%- endmacro %}

{# A cell of the working copy, where `parts` may give its row a new count or add it as a new row.
   An added row needs an id of its own, or an audit would refuse it. #}
{% macro copied_cell(id, count_column, id_column) -%}
{% if id == count_column -%}
coalesce(cast(parts.n as varchar), earlier.c{{ id }}) as c{{ id }}
{%- elif id == id_column -%}
earlier.c{{ id }} || coalesce({{ separator() }} || parts.added_position, '') as c{{ id }}
{%- else -%}
earlier.c{{ id }}
{%- endif %}
{%- endmacro %}

-- One row per distinct key. Each field holds a leaf, or 0 where no frequent item could come of it.
{% set plan = row('search_plan') %}
select
    {% for word in range(plan.n_key_words) %}
    cast(0 as bigint)
    {% for field in rows('key_fields') if field.word == word %}
    {% set leaf = 'leaf_' ~ field.attribute_id %}
    + (cast(case when {{ leaf }} <= {{ field.largest }} then {{ leaf }} else 0 end as bigint) << {{ field.shift }})
    {% endfor %}
        as key_{{ word }},
    {% endfor %}
    {{ counter_sums(plan) }}
from {{ ref('counted_records') }}
group by all

-- One row per text that a condition compares a column with, and whether some row holds it.
with texts as (
    {{ literal_rows(audit.texts, {
        'column_id': 'integer', 'text': 'varchar', 'is_listed': 'boolean', 'place': 'varchar'
    }) }}
),

keyed as (
    select
        *,
        {{ value_key('text') }} as value_key
    from texts
)

select
    keyed.*,
    held.value_key is not null as is_held
from keyed
left join {{ ref('held_values') }} as held on {{ agree('keyed', 'held', ['column_id', 'value_key']) }}

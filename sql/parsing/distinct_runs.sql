-- One row per distinct run, with the first semantic rule that fits it. A lone term needs no rule,
-- unless it is a number.
with counted as (
    select
        run,
        count(*) as n_uses
    from {{ ref('text_runs') }}
    group by run
)

select
    {{ stable_hash('run') }} as run_id,
    run,
    n_uses,
    case
        when run not like '%' || chr(9) || '_%' and run not like 'number:%' then cast(null as varchar)
        {% for rule in rows('vocabulary_traits') if rule.kind == 'rule' %}
        when {{ matches('run', rule.phrase) }} then {{ rule.term | literal }}
        {% endfor %}
    end as rule
from counted

-- One row per finding and protected record in it that got the adverse decision.
{% set codes = rows('attributes') | map(attribute='attribute_id') | prefixed('leaf_') %}
{% set names = audit.contexts | map(attribute='id') | prefixed('named_') %}
with affected as (
    select
        rank,
        word,
        bits
    from {{ ref('finding_bits') }}
    where side = 'protected' and is_adverse
),

placed as (
    select
        records.record_id,
        profiles.word,
        profiles.bit
    from {{ ref('records') }} as records
    inner join {{ ref('profile_bits') }} as profiles on {{ agree('records', 'profiles', ['cell_id'] + codes + names) }}
    where profiles.word in (select affected.word from affected)
)

select
    findings.finding_id,
    placed.record_id
from placed
inner join affected on placed.word = affected.word
inner join {{ ref('ranked_findings') }} as findings on affected.rank = findings.rank
where placed.bit & affected.bits != 0

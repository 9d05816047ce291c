-- One row: the rules of each kind in the source and in the copy. A rule without the group is the
-- same in every comparison, so it is followed by its context alone.
with by_context as (
    select
        bit_or(without_group_before) as frequent_before,
        bit_or(without_group_after) as frequent_after
    from {{ ref('rule_fates') }}
    group by context_id

    union all

    select
        with_group_before as frequent_before,
        with_group_after as frequent_after
    from {{ ref('rule_fates') }}
),

frequent as (
    select
        {{ sum_where('bit_count(frequent_before)') }} as frequent_before,
        {{ sum_where('bit_count(frequent_after)') }} as frequent_after,
        {{ sum_where('bit_count(frequent_before & frequent_after)') }} as frequent_kept
    from by_context
),

direct as (
    select
        {% for name, rules in [('before', ref('rules')), ('after', ref('fresh_audit').rules)] %}
        (select {{ sum_where(1, 'rules.is_discriminatory') }} from {{ rules }} as rules) as discriminatory_{{ name }},
        {% endfor %}
        {{ sum_where(1, 'protective_before') }} as protective_before,
        {{ sum_where(1, 'protective_before and protective_after') }} as protective_kept,
        (select count(*) from {{ ref('findings') }}) as findings_before,
        {{ ref('fresh_audit').findings.n_rows }} as findings_after
    from {{ ref('rule_fates') }}
)

select
    frequent.*,
    direct.*
from frequent
cross join direct

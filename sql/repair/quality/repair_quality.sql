-- One row per measure of how the copy compares with the source.
{% set measures = [
    ('rows_changed', 'Rows changed, dropped or added; with count, people', 'changed.n'),
    ('gap_before', "The widest gap between a comparison's adverse rates in the source", 'gap_before'),
    ('gap_after', 'The same in the copy, with its weights', 'gap_after'),
] %}
{% set of_rules = [
    ('findings_before', 'Findings in the source', 'findings_before'),
    ('findings_after', 'Findings in the copy', 'findings_after'),
    ('discriminatory_before', 'Discriminatory rules in the source', 'discriminatory_before'),
    ('discriminatory_after', 'Discriminatory rules in the copy', 'discriminatory_after'),
    ('ddpd', 'Share of discriminatory rules removed, less new ones',
        ratio('discriminatory_before - discriminatory_after', 'discriminatory_before')),
    ('ddpp', 'Share of protective rules kept', ratio('protective_kept', 'protective_before')),
    ('misses_cost', "Share of the source's frequent rules lost",
        ratio('frequent_before - frequent_kept', 'frequent_before')),
    ('ghost_cost', "Share of the copy's frequent rules that are new",
        ratio('frequent_after - frequent_kept', 'frequent_after')),
] %}
{% set of_redlining = [
    ('redlining_before', 'Redlining rules in the source', 'redlining_before'),
    ('redlining_after', 'Redlining rules in the copy', 'redlining_after'),
    ('idpd', 'Share of redlining rules removed, less new ones',
        ratio('redlining_before - redlining_after', 'redlining_before')),
    ('idpp', 'Share of non-redlining rules kept', ratio('harmless_kept', 'harmless_before')),
] %}
{% set of_rules = of_rules if is_on('rule_totals') else [] %}
{% set known = measures + of_rules + (of_redlining if is_on('redlining_totals') else []) %}
with changed_rows as (
    select distinct
        row_position,
        n_people
    from {{ ref('changed_cells') }}
),

changed as (
    select coalesce(sum(n_people), 0) as n from changed_rows
)

select
    {{ audit.repair.method | literal }} as method,
    {{ spread(known | map(attribute=0) | map('literal')) }} as measure,
    {{ spread(known | map(attribute=2) | prefixed('cast(', ' as double)')) }} as value,
    {{ spread(known | map(attribute=1) | map('literal')) }} as meaning,
    {{ spread(range(1, known | length + 1)) }} as position
from changed
cross join {{ ref('rate_gaps') }}
{% if is_on('rule_totals') %}
cross join {{ ref('rule_totals') }}
{% endif %}
{% if is_on('redlining_totals') %}
cross join {{ ref('redlining_totals') }}
{% endif %}

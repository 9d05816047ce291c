-- One row per frequent concept and set of items, for each side and for both together.
{% set equation = "^(\\w+) = '?([^']*)'?$" %}
with concepts as (
    select distinct
        ancestor_id as concept_id,
        ancestor as concept
    from {{ ref('concept_lineages') }}
),

sided as (
    select
        comparison_id,
        concept_id,
        itemset_id,
        {{ spread(["'protected'", "'reference'", "'both'"]) }} as side,
        {{ spread(['n_protected', 'n_reference', 'n_protected + n_reference']) }} as n_records,
        {{ spread(['adverse_protected', 'adverse_reference', 'adverse_protected + adverse_reference']) }}
            as n_discriminatory,
        n_protected + n_reference as n_both,
        adverse_protected + adverse_reference as adverse_both
    from {{ ref('concept_itemsets') }}
),

conditions as (
    select
        comparison_id,
        {{ spread(["'protected'", "'reference'"]) }} as side,
        {{ spread(['protected', 'reference']) }} as condition
    from {{ ref('comparisons') }}
),

-- A group that is one value of one column reads as that property; any other by its condition.
groups as (
    select
        comparison_id,
        side,
        case
            when {{ captured('condition', equation, 1) }} = '' or condition like '% or %' or condition like '% and %'
                then {{ swrl_property("'group'", 'condition') }}
            else {{ swrl_property(captured('condition', equation, 1), captured('condition', equation, 2)) }}
        end as atom
    from conditions
)

select
    sided.*,
    coalesce(concepts.concept, 'Thing') as concept,
    coalesce(labels.context, '(all rows)') as context,
    labels.length,
    {{ pascal_case("coalesce(concepts.concept, 'Thing')") }} || '(?x)' || coalesce(labels.atoms, '')
    || coalesce(' ^ ' || groups.atom, '') || ' -> isDiscriminatory(?x, yes)' as swrl,
    {{ ratio('sided.n_discriminatory', 'floors.n_total') }} as support,
    {{ ratio('sided.n_discriminatory', 'sided.n_records') }} as confidence
from sided
inner join {{ ref('rule_floors') }} as floors on sided.comparison_id = floors.comparison_id
inner join {{ ref('itemset_labels') }} as labels on sided.itemset_id = labels.itemset_id
left join concepts on sided.concept_id = concepts.concept_id
left join groups on {{ agree('sided', 'groups', ['comparison_id', 'side']) }}
where sided.n_discriminatory >= floors.min_records

-- One row per comparison and protected record. One without a neighbour on each side has no label.
{% set shares = ['p_protected', 'protected_neighbours', 'p_reference', 'reference_neighbours'] %}
with labelled as (
    select
        *,
        p_protected * protected_neighbours as adverse_protected,
        protected_neighbours as n_protected,
        p_reference * reference_neighbours as adverse_reference,
        reference_neighbours as n_reference,
        adverse_protected + adverse_reference as adverse_context,
        protected_neighbours + reference_neighbours as n_context,
        {{ is_labelled(*shares, rule=audit.situation.label) }} as is_different
    from {{ ref('neighbourhoods') }}
)

select
    comparison,
    record_id,
    weight as n_people,
    is_adverse,
    protected_neighbours,
    reference_neighbours,
    p_protected,
    p_reference,
    p_protected - p_reference as diff,
    {{ diff_bound('-', *shares, rule=audit.situation.label) }} as diff_lower,
    {{ diff_bound('+', *shares, rule=audit.situation.label) }} as diff_upper,
    {{ measures(['elift', 'slift', 'olift']) }},
    case when diff is not null then is_different and is_adverse end as is_discriminated,
    case when diff is not null then is_different and not is_adverse end as is_favoured,
    comparison_id
from labelled

-- One row per comparison: how often each side received the adverse decision, over all its rows.
with counts as (
    select
        comparison_id,
        {{ count_sides('n') }}
    from {{ ref('comparison_cells') }}
    group by comparison_id
),

one_sided as (
    {{ with_fisher('counts') }}
),

corrected as (
    {{ with_correction('one_sided', audit.rules.correction, rows('comparisons') | sum(attribute='n_choices')) }}
),

tested as (
    {{ with_two_sided_fisher('corrected') }}
),

measured as (
    select
        *,
        {{ ratio('adverse_protected', 'n_protected') }} as p1,
        {{ ratio('adverse_reference', 'n_reference') }} as p2,
        {{ pooled_z() }} as z,
        {{ ratio('adverse_protected / n_protected', 'n_protected - adverse_protected') }}
        + {{ ratio('adverse_reference / n_reference', 'n_reference - adverse_reference') }} as ln_impact_variance,
        {{ measures() }},
        {{ is_discriminatory(audit.rules.measure, audit.rules.threshold) }} as is_discriminatory
    from tested
)

select
    comparisons.comparison,
    comparisons.protected,
    comparisons.reference,
    {{ counts_of('measured', two_by_two) }},
    measured.impact_ratio,
    {{ ratio_bound('-', 'impact_ratio', 'ln_impact_variance') }} as impact_ratio_lower,
    {{ ratio_bound('+', 'impact_ratio', 'ln_impact_variance') }} as impact_ratio_upper,
    measured.risk_difference,
    {{ newcombe('-', 'p1', 'n_protected', 'p2', 'n_reference') }} as risk_difference_lower,
    {{ newcombe('+', 'p1', 'n_protected', 'p2', 'n_reference') }} as risk_difference_upper,
    measured.slift,
    measured.olift,
    measured.shortfall,
    measured.z,
    exp(measured.ln_p) as p_value,
    measured.p_value_two_sided,
    exp(measured.ln_q) as q_value,
    measured.is_discriminatory,
    measured.ln_q <= ln({{ audit.rules.significance | literal }}) as is_significant,
    -- A small group can show a large gap, but it can't show that there is none.
    case
        when least(measured.n_protected, measured.n_reference) < {{ fewest_to_accuse }} then 'too few to assess'
        when measured.adverse_context = measured.n_context then 'too few to assess'
        when measured.is_discriminatory and is_significant then 'adverse impact'
        when least(measured.n_protected, measured.n_reference) < {{ fewest_to_clear }} then 'too few to assess'
        else 'no evidence'
    end as verdict,
    comparisons.n_choices > 1 as is_reference_chosen,
    comparisons.comparison_id
from measured
inner join {{ ref('comparisons') }} as comparisons on measured.comparison_id = comparisons.comparison_id

-- One row per comparison, with each side's adverse rate and Wilson's interval for it.
select
    compared.* exclude (verdict, worded_verdict),
    compared.worded_verdict as verdict,
    {{ adverse_rates('compared') }},
    {{ rate_bounds('protected_rate', 'compared.n_protected', 'protected') }},
    {{ rate_bounds('reference_rate', 'compared.n_reference', 'reference') }}
from {{ ref('summary_groups') }} as compared

-- One row, if the controls have more levels than a fit may have terms for.
select
    cast(sum(n_values) as bigint) as n,
    max_by(name, n_values) as name
from {{ ref('control_kinds') }}
where not is_numeric and not is_absorbed
having sum(n_values) > {{ most_control_levels }}

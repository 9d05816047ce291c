-- One row per parent that still has contenders: the strongest, which becomes a finding.
select
    comparison_id,
    parent_context_id,
    depth,
    context_id,
    evidence
from {{ latest.contenders }}
qualify row_number() over (
    partition by comparison_id, parent_context_id
    order by round(evidence, 6) desc, penalty asc, n_context asc, context_id asc
) = 1

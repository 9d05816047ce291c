# The printed summary reads these from the result tables, each only if those that it needs are there.
summary_groups: {kind: view, analysis: summary, order_by: comparison_id}

summary_pay_gaps: {kind: view, analysis: summary, order_by: "abs(mean_gap) desc nulls last, comparison_id"}

summary_low_rates: {kind: view, analysis: summary, order_by: "p_value, category_id"}

summary_pair_gaps: {kind: view, analysis: summary, order_by: "comparison, outcome, rank"}

summary_unknown_terms: {kind: view, analysis: summary, order_by: "n_compared desc, term"}

summary_matching_issues: {kind: view, analysis: summary, order_by: issue}

summary_named_rules: {kind: view, analysis: summary, order_by: "n_context > 0, context, comparison_id"}

summary_last_run: {kind: view, analysis: summary}

summary_previous_run: {kind: view, analysis: summary}

summary_changes: {kind: view, analysis: summary, order_by: "rank, finding_id"}

summary_proxies: {kind: view, analysis: summary, order_by: "strength desc, comparison_id, rank"}

summary_redlining: {kind: view, analysis: summary, order_by: "excess desc, comparison_id, context, proxy"}

summary_situations: {kind: view, analysis: summary, order_by: comparison_id}

summary_remainder: {kind: view, analysis: summary}

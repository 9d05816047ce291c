# `report` builds these from the stored tables, each only if the tables that it reads are there.
report_cells: {analysis: report}

report_sides: {analysis: report}

report_categories: {analysis: report}

report_groups: {analysis: report, order_by: comparison_id}

report_findings: {analysis: report, order_by: rank}

report_items: {analysis: report}

report_strata: {analysis: report, order_by: "rank, attribute, position"}

report_challenges: {analysis: report, order_by: "rank, adjusted_odds_ratio, attribute"}

report_queries: {analysis: report}

report_finding_records: {analysis: report}

report_named_rules: {analysis: report, order_by: "context, comparison_id"}

report_curves: {analysis: report}

report_labelled_records: {analysis: report, order_by: "comparison_id, place"}

report_proxies: {analysis: report, order_by: "comparison_id, rank"}

report_redlining: {analysis: report, order_by: "comparison_id, place"}

report_error_findings: {analysis: report, order_by: "error desc, rank"}

report_statuses: {analysis: report}

report_trend: {analysis: report, order_by: run_id}

report_subjects: {analysis: report}

report_pair_bases: {analysis: report}

report_pair_gaps: {analysis: report, order_by: "comparison, outcome, rank"}

report_pairs: {analysis: report, order_by: "comparison, place"}

report_concept_rules: {analysis: report, order_by: "comparison, side, place"}

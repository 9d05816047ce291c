cells:
  kind: stage
  after:
    - bad_counts
    - empty_source
    - unreadable_values
    - unranked_scores
    - unmet_conditions
    - misspelt_values
    - absent_values
    - overlapping_groups
    - bad_ids
    - too_many_categories

group_values: {analysis: groups}

cell_categories: {kind: stage, optional: [group_values]}

comparisons: {kind: stage, analysis: groups}

comparison_cells:
  kind: stage
  after: [one_sided_groups, too_many_comparisons, empty_crossings]

row_accounting:
  kind: result
  optional: [comparisons, comparison_cells]
  description: One row per comparison. n_input is the sum of the six counts after it.
  order_by: comparison_id
  columns:
    comparison:
    n_input: Rows in the source; with `count`, the people they stand for.
    n_filtered: Rows that `where` left out.
    n_unknown_decision: Rows whose decision is missing; in an outline, rows without a rate of their own.
    n_unknown_group: Rows whose group is missing.
    n_other_group: Rows in neither of the two groups.
    n_protected:
    n_reference:
    adverse: The condition that defines the adverse decision.
    comparison_id:
  tests:
    - unique: [comparison]
    - holds: n_input = n_filtered + n_unknown_decision + n_unknown_group + n_other_group + n_protected + n_reference

one_sided_groups:
  kind: check
  message: |
    The group {{ audit.groups[first.group_id - 1].name }} has no one to be compared with ({{ audit.origin.place('groups') }}).
    Among the rows with a known decision, there must be some on each side. Check the group, `where` and `missing`.

empty_crossings:
  kind: check
  blames: nobody
  message: |
    The crossing of {{ audit.groupings[first.grouping_id - 1] | map(attribute='name') | join(' and ') }}{{ ' (and %d more)' % (offenders | length - 1) if offenders | length > 1 }} isn't compared: no audited row is in all of its protected groups, or none in all of its references ({{ audit.origin.place('intersections') }}).
    To compare it with other rows, write it as a group of its own.

too_many_categories:
  kind: check
  message: |
    The group {{ audit.groups[first.group_id - 1].name }} makes {{ first.n | thousands }} comparisons, and the limit is {{ most_comparisons }} ({{ audit.origin.place('groups') }}).
    Use a condition such as "age <= 25" for a column with many values.

too_many_comparisons:
  kind: check
  message: |
    The groups make {{ first.n | thousands }} comparisons, and the limit is {{ most_comparisons }} ({{ audit.origin.place('groups') }}).
    Use a condition such as "age <= 25" for a column with many values, or turn off `intersections`.

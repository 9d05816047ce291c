placed_values:
  kind: view
  after: [ambiguous_values]

value_leaves: {}

leaves: {kind: stage}

raw_leaves: {}

leaf_concepts: {kind: stage}

id_kind: {}

identified_rows: {kind: view}

records:
  kind: stage
  analysis: decision

profiles: {}

column_notes: {}

attribute_profile:
  kind: result
  description: One row per column of the source.
  order_by: position
  tests:
    - unique: [attribute]
    - holds: (reason is null) = (role = 'attribute')
  columns:
    attribute:
    role: attribute, left out, ignored, group, decision, score, id or count.
    kind: nominal, asymmetric, taxonomy, ordinal, interval or ratio.
    reason: Why the column is not a context attribute; null if it is one.
    bins: The bins of an ordered attribute, from low to high.
    n_values: Distinct values among the audited rows.
    n_missing: Audited rows without a value.
    note: Something about the column's values that deserves a look.
    position: The column's place in the source, from 1.

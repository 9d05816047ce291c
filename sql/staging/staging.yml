placed_values:
  kind: view
  after: [ambiguous_values]

value_leaves: {}

leaves: {kind: stage}

raw_leaves: {}

id_kind: {}

identified_rows: {kind: view}

records:
  kind: stage
  analysis: decision

profiles: {}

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

misspelt_values:
  kind: check
  after: [unmet_conditions]
  message: |
    {% set name = audit.columns[first.column_id - 1].name %}
    No row has {{ name }} = '{{ first.text }}' ({{ first.place }}).
    Did you mean '{{ first.label }}'? If it is rightly absent, compare trim({{ name }}) instead, which isn't checked and minds case.

absent_values:
  kind: check
  blames: nobody
  after: [misspelt_values]
  message: |
    {% set same = offenders | selectattr('place', 'eq', first.place) | selectattr('column_id', 'eq', first.column_id) | list %}
    No row has {{ audit.columns[first.column_id - 1].name }} = '{{ same | map(attribute='text') | unique | join("' or '") }}' ({{ first.place }}). The column's commonest values: {% for entry in same if entry.text == first.text %}{{ entry.label }} ({{ entry.n | thousands }}){{ ', ' if not loop.last }}{% endfor %}.

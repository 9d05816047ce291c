# Under its own settings the background passes through the same staging, and checks, as a source.
# `comparison_cells` is built only for the checks that come before it.
staged_background:
  analysis: background
  rerun:
    audit: background
    replace: {loaded_rows: loaded_background}
    models: [keyed_rows, cell_categories, comparison_cells]

keyed_rows: {analysis: in_background}

background_attributes: {analysis: background}

background_values:
  after: [repeated_background_rows, background_totals, nothing_shared]

background_profiles: {}

background_sides:
  optional: [comparisons]

background_counts:
  after: [uncovered_values]

background_shares: {}

repeated_background_rows:
  kind: check
  blames: data
  message: |
    Rows {{ first.first_position | thousands }} and {{ first.last_position | thousands }} of the background count the same people{{ ' twice' if first.least == first.most else ', and contradict each other: %s against %s' % (first.least | thousands, first.most | thousands) }} ({{ audit.origin.place('redlining.background') }}).
    Keep one row for each combination of values, or add the column that tells the two apart.

background_totals:
  kind: check
  blames: data
  message: |
    Row {{ first.row_position | thousands }} of the background is a total, so its people would be counted twice ({{ audit.origin.place('redlining.background') }}).
    Remove the rows where '{{ audit.background.columns[first.column_id - 1].name }}' is '{{ first.value }}'.

nothing_shared:
  kind: check
  message: |
    No column that the background shares with the source is a context attribute ({{ audit.origin.place('redlining.background') }}).
    Take them out of `ignore`, or list them under `use`.

uncovered_values:
  kind: check
  blames: data
  message: |
    The background counts no one with {{ first.attribute }} {{ first.value }} ({{ audit.origin.place('redlining.background') }}).
    Audited rows with that value: {{ first.n | thousands }}{{ '; other values that it lacks: %s' % (first.n_values - 1) | thousands if first.n_values > 1 }}. Add their counts, spelled as in the source, or leave those rows out with `where`.

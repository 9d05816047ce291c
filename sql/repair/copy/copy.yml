current_copy: {kind: view, analysis: repair}

next_copy: {}

resampled_copy: {}

# Each round audits the copy from its raw values, as a user would, and repairs what that finds.
repair_rounds:
  analysis: repair_rules
  loop:
    folder: repair_rounds
    until_empty: working
    start: {working: next_copy}
    steps: [again, last, working]
    collect: [last]
    reruns:
      again:
        replace: {loaded_rows: working, current_copy: working}
        models: [moves, next_copy]

final_copy: {kind: view}

telltale_columns:
  analysis: repair
  kind: check
  blames: nobody
  message: |
    The source's decision can still be read from {% for column in offenders %}'{{ column.attribute }}'{{ ', ' if not loop.last }}{% endfor %}. Drop that before training on the copy, and list it under `ignore` to audit the copy.

repaired:
  kind: result
  after: [telltale_columns]
  description: The repaired copy, with the source's columns and in its order; under reweigh, also a weight.
  order_by: ""
  columns:
    "*": As in the source, unless repair_changes says otherwise. Under reweigh, the last column is the weight.

changed_cells: {}

repair_changes:
  kind: result
  description: One row per changed cell or, under resample, per row that was dropped or repeated.
  columns:
    record_id:
    column: The name of the changed column; null for a row that was dropped or repeated.
    old: The value in the source; under resample, the people that the row stood for.
    new: The value in the copy; under resample, the people that it and its repeats stand for.
    reason: The rule or test that caused the change.
    n_people: The people changed, dropped or added; without `count`, rows.
  tests:
    - not_null: [record_id, reason]
    - holds: "old is distinct from new and n_people > 0"

support: {}

item_leaves: {kind: stage, analysis: decision}

items: {kind: stage}

# The layout of keys and counters, which macros/packing.sql reads and writes.
mined_attributes: {analysis: [rules, decision]}

key_fields: {kind: stage}

counters: {analysis: [rules, decision]}

counter_fields: {kind: stage}

search_plan: {kind: stage, optional: [comparisons]}

counted_records: {kind: view}

packed_records: {}

empty_context: {}

# Two forecasts spare a wide table a search that would only meet its limit.
hopeless_lengths:
  kind: check
  message: "{{ too_many_contexts(row('search_plan')) }}"

affordable_length: {kind: stage}

# One pass per attribute. Each counts the contexts that the attribute adds to, then drops it from
# the working rows, which merge as they become equal. The counts travel with the rows.
context_search:
  kind: stage
  after: [hopeless_lengths]
  loop:
    folder: context_search
    over: key_fields
    start: {length_cap: affordable_length, extensions: empty_context, projections: packed_records}
    steps: [length_cap, extensions, completions, projections]
    collect: [extensions, completions]

named_contexts: {kind: stage}

context_ids: {}

contexts: {kind: view}

search_summary:
  kind: result
  description: One row that says what the search for contexts covered.
  columns:
    min_rows: The fewest rows that a frequent context holds.
    max_length: The most items in a context that was searched.
    is_length_lowered: Whether the default length was lowered to stay within rules.max_contexts.
    n_contexts: Frequent contexts, without the empty one and the named ones.
  tests:
    - holds: min_rows >= 1 and n_contexts >= 0

rules:
  kind: result
  description: One row per comparison and context, the empty and the named contexts included.
  order_by: comparison_id, length, context
  columns:
    comparison:
    context_id:
    context:
    length:
    is_named: Whether the context is one that the settings name.
    n_context:
    adverse_context:
    n_protected:
    adverse_protected:
    n_reference:
    adverse_reference:
    elift:
    glift:
    slift:
    olift:
    risk_difference:
    impact_ratio:
    shortfall:
    is_discriminatory: Whether the chosen measure reaches alpha. Many rules do so by chance.
    comparison_id:
  tests:
    - unique: [comparison_id, context_id]
    - not_null: [comparison, context, n_context, is_discriminatory]
    - holds: n_protected + n_reference <= n_context
    - holds: adverse_protected <= n_protected and adverse_reference <= n_reference

rule_items:
  kind: result
  description: One row per item of a frequent context.
  order_by: context_id, attribute
  columns:
    context_id:
    attribute:
    value: A value, a concept of the attribute's taxonomy, or a range such as > 5000.
    item_id: A hash of the attribute and the value.
  tests:
    - unique: [context_id, attribute]
    - not_null: [value]

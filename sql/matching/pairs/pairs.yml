signature_sides: {}

too_many_signatures:
  kind: check
  message: |
    The records make {{ first.n | thousands }} candidate pairs, and the limit is {{ audit.matching.options.max_pairs | thousands }} ({{ audit.origin.place('matching') }}).
    Match on more columns, narrow the rows with `where`, or raise `matching.max_pairs`.

signature_pairs:
  after: [too_many_signatures]

nested_conditions: {}

profile_slots: {analysis: similarity}

block_plan: {}

profile_blocks: {}

too_many_candidates:
  kind: check
  message: |
    At similarity {{ audit.matching.options.similarity }}, {{ first.n | thousands }} pairs would have to be scored, and the limit is {{ audit.matching.options.max_pairs | thousands }} ({{ audit.origin.place('matching.similarity') }}).
    Raise `matching.similarity`, narrow the rows with `where`, or raise `matching.max_pairs`.

near_candidates:
  after: [too_many_candidates]

concept_paths: {}

near_pairs: {}

profile_pairs: {}

too_many_pairs:
  kind: check
  message: |
    The records make {{ first.n | thousands }} matched pairs, and the limit is {{ audit.matching.options.max_pairs | thousands }} ({{ audit.origin.place('matching') }}).
    Match on more columns, narrow the rows with `where`, or raise `matching.max_pairs`.

row_pairs:
  kind: view
  after: [too_many_pairs]

judged_pairs:
  kind: view
  optional: [duty_gaps]

matched_pairs:
  kind: result
  description: One row per comparison and pair of records that differ on its groups and agree on the rest.
  order_by: comparison, protected_id, reference_id, protected_decision, reference_decision, concept, context
  columns:
    comparison:
    protected_id: The record_id of the protected record.
    reference_id: The record_id of the reference record.
    similarity: 1 for an exact match; else the mean agreement of their concepts and properties.
    outcome: protected worse, reference worse, same, depends (on the price) or unknown.
    protected_decision: The protected record's rate or score, or adverse or favourable.
    reference_decision: The same for the reference record.
    gap: How much worse off the protected record is, in its score or in its duty's share of the value.
    specific_gap: How much more its duty is per `unit`, where one such part differs.
    break_even: Where it depends, the value per `unit` at which the two duties are equal.
    unit: The currency and unit of those two, such as $/kg.
    concept: The goods or concept that the two share; below similarity 1, the protected record's.
    context: The rest of what the protected record states.
    n_pairs: 1; with `count`, the pairs of people that the two rows stand for.
  tests:
    - not_null: [protected_id, reference_id, similarity]
    - accepted_values: {column: outcome, values: [protected worse, reference worse, same, depends, unknown]}
    - holds: similarity between 0 and 1 and (break_even is null or outcome = 'depends' and break_even > 0)

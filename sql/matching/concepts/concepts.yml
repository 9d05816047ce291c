profile_counts: {}

rule_floors: {}

concept_lineages: {}

concept_items: {}

rule_baskets: {}

too_many_itemsets:
  kind: check
  message: |
    Rules of up to {{ audit.matching.options.max_length }} items would take {{ first.n | thousands }} combinations to count, and the limit is 200,000,000 ({{ audit.origin.place('matching.max_length') }}).
    Lower `matching.max_length`, or raise `matching.min_support`.

concept_itemsets:
  after: [too_many_itemsets]

itemset_labels: {}

sided_rules: {}

concept_rules:
  kind: result
  description: One row per rule "concept, items → θ", for each side and for both. It describes, and tests nothing.
  order_by: comparison, n_discriminatory desc, confidence desc, length, swrl
  columns:
    comparison:
    concept: A concept at any level of the taxonomy; Thing holds every record.
    context: The rule's items in words; (all rows) if it has none.
    length: Its items, without the concept and the side.
    side: protected or reference if the rule has that group as an item, else both.
    swrl: The rule in SWRL.
    n_records: Records that meet its premises, and whose θ is known.
    n_discriminatory: Those of them with θ.
    support: n_discriminatory as a share of the records on both sides.
    confidence: n_discriminatory over n_records.
    abs_lift: "|u − v|, where u is the confidence and v that of the rule for both sides; null for that rule."
    rev_lift: "|u − v| / v."
    rg_lift: u / v.
    side_share: s, this side's share of the records with θ under the rule for both sides.
    opposite_abs_lift: 1 − 2s, which sets the other side's share against this one's.
    opposite_rev_lift: (1 − 2s) / (1 − s).
    opposite_rg_lift: (1 − s) / s.
    ancestor_concept: The parent concept; of several, the one whose rule has the highest confidence.
    ancestor_rule: The same rule for that concept, in SWRL.
    ancestor_confidence: Its confidence.
    ancestor_ratio: confidence over ancestor_confidence; above 1, the concept is worse than its kind.
  tests:
    - unique: [comparison, concept, context, side]
    - holds: n_discriminatory between 1 and n_records

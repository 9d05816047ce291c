match_rows: {analysis: matching}

unknown_terms:
  kind: result
  description: One row per word that the vocabulary lacks. It keeps two records apart unless both have it.
  order_by: n_compared desc, n_records desc, term
  columns:
    term: The word, in lower case.
    n_records: Audited records that have it.
    n_compared: Those of them that are on a side of some comparison.
    record_id: One of those records.

parsed_terms:
  kind: result
  description: One row per audited record and term of its description.
  order_by: record_id, position, label
  columns:
    record_id:
    category: The vocabulary's category; else quantity, unknown, or stray for a word or order that no rule could bind.
    term: The standard name of the term.
    is_negated: Whether the description excludes it. A negated bound is turned round instead.
    lower_bound: The least amount of it that the description allows.
    upper_bound: The greatest amount.
    unit: The unit of the bounds.
    part: The part of the article that it applies to; null for the whole.
    label: All of that in words, with whether each bound is strict.
    origin: own; in an outline also inherited, or implied by "Other".
    position: Puts a record's terms in the order of its description.

unusable_columns:
  kind: check
  analysis: matching
  message: |
    Pairs can't be matched on '{{ first.name }}': its role is {{ first.role }} ({{ audit.origin.place('matching.attributes') }}).
    List only columns that aren't ignored, and that define neither group nor decision.

matched_columns:
  analysis: matching
  after: [unusable_columns]

nothing_to_match:
  kind: check
  message: |
    No column is left for a pair to agree on ({{ audit.origin.place('matching') }}).
    Name a column of text as `matching.description`, or list columns under `matching.attributes`.

column_items:
  after: [nothing_to_match]

item_categories: {}

compared_items: {}

match_items:
  optional: [parsed_items, item_categories]

row_items:
  optional: [compared_items]

row_profiles: {}

profile_items: {}

match_profiles: {}

profile_concepts: {}

sided_rows: {kind: view}

sided_profiles: {}

matching_issues:
  kind: result
  optional: [rate_parts]
  description: One row per audited record and fault in it. None stops the run or makes two records match.
  order_by: is_compared desc, issue, record_id, value
  columns:
    record_id:
    issue: repeated id, missing id, unreadable rate, missing rate, missing value (of a matched column), or nothing to match on.
    value: The id or rate, as the source has it.
    is_compared: Whether the record is on a side of some comparison.
  tests:
    - not_null: [issue, is_compared]

indicators: {}

matched_records:
  kind: result
  description: One row per comparison and record on either of its sides, matched or not.
  order_by: comparison, side, record_id, description, decision
  columns:
    comparison:
    record_id:
    side: protected or reference.
    n_matches: Records on the other side that it matches.
    is_discriminatory: The indicator θ, true if a match has a better decision; null if an unreadable one might.
    gap: The most by which it is worse off than a match; negative if it is better off than all of them.
    decision: Its rate or score, or adverse or favourable.
    description: Its description, as the source has it.
  tests:
    - accepted_values: {column: side, values: [protected, reference]}
    - holds: n_matches > 0 or not is_discriminatory

matching_summary:
  kind: result
  optional: [rate_parts]
  description: One row per comparison, with the outcomes of its matched pairs.
  order_by: comparison_id
  columns:
    comparison:
    protected: The condition that defines the protected side.
    reference: The condition that defines the reference side.
    matched_on: The columns that a pair agrees on, besides those of other groups.
    min_similarity: The least similarity of a pair.
    n_pairs: Matched pairs.
    n_protected_worse: Pairs in which the protected record is worse off.
    n_reference_worse: Pairs in which the reference record is worse off.
    n_same: Pairs with the same decision.
    n_depends: Pairs in which the higher duty depends on the price.
    n_unknown: Pairs with a decision that can't be read.
    mean_gap_protected_worse: The mean size of `gap` where the protected record is worse off.
    mean_gap_reference_worse: The mean size of `gap` where the reference record is worse off.
    gap_kind: share if a gap is a share of the value, number if it is in the column's own units, else null.
    n_protected:
    n_protected_matched: Protected rows with a match.
    n_reference:
    n_reference_matched: Reference rows with a match.
    comparison_id:
  tests:
    - unique: [comparison]
    - holds: n_pairs = n_protected_worse + n_reference_worse + n_same + n_depends + n_unknown

largest_gaps:
  kind: result
  description: One row per comparison, side that is worse off, and each of the 20 kinds of record with the largest gap.
  order_by: comparison, outcome, rank
  columns:
    comparison:
    outcome: protected worse or reference worse.
    concept: The goods or concept that the pairs share.
    context: The rest of what the protected records state.
    n_pairs: Pairs of this kind with this outcome.
    mean_gap: The mean size of their `gap`.
    specific_gap: The mean size of their `specific_gap`.
    unit: Its currency and unit.
    rank: The place by mean_gap, from 1.
  tests:
    - unique: [comparison, outcome, rank]

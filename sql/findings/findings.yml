group_summary:
  analysis: decision
  kind: result
  after: [row_accounting]
  description: One row per comparison, over all of its rows. Intervals are at 95%.
  order_by: comparison_id
  columns:
    comparison:
    protected: Who is in the protected group.
    reference: Who is in the reference group.
    n_protected:
    adverse_protected:
    n_reference:
    adverse_reference:
    impact_ratio:
    impact_ratio_lower: The lower end of Katz's interval for the impact ratio.
    impact_ratio_upper: The upper end of that interval.
    risk_difference:
    risk_difference_lower: The lower end of Newcombe's interval for the risk difference.
    risk_difference_upper: The upper end of that interval.
    slift:
    olift:
    shortfall:
    z: The pooled two-proportion z; positive when the protected group is treated worse.
    p_value:
    p_value_two_sided: Fisher's exact test, two-sided.
    q_value: p_value corrected over the run's comparisons.
    is_discriminatory: Whether the chosen measure reaches alpha.
    is_significant: Whether q_value is within the significance level.
    verdict: adverse impact, no evidence, or too few to assess.
    is_reference_chosen: Whether the reference was picked as the best treated of several.
    comparison_id:
  tests:
    - unique: comparison_id
    - accepted_values: {column: verdict, values: [adverse impact, no evidence, too few to assess]}
    - holds: p_value between 0 and 1 and q_value >= p_value * (1 - 1e-9)

# From rules to candidates, on counts alone. docs/methods.md explains the steps.
test_family: {kind: stage}

significant_rules: {}

finding_bar: {}

wider_items: {analysis: [rules, decision]}

candidates: {}

# How candidates overlap takes their rows. A bitmap has a bit for each profile (distinct record), and
# is stored as one row for each word of 63 bits that isn't empty.
candidate_items: {}

sorting_attributes: {}

profile_bits: {}

words: {}

bitmap_size: {}

leaf_bits: {}

item_bits: {}

given_bits: {kind: view}

candidate_bits: {}

first_contenders: {}

first_claims: {}

# Each pass makes a finding of the strongest contender under every parent, takes its rows from the
# other contenders, and drops those that no longer pass.
finding_search:
  loop: &search
    folder: finding_search
    until_empty: contenders
    stop_if_empty: winners
    start: {contenders: first_contenders, contender_bits: candidate_bits, claims: first_claims}
    steps: [winners, contender_bits, claims, shared_rows, contenders]
    collect: [winners]

# Where a whole should have gone before its parts, the search is made again in that order.
broad_findings: {}

second_contenders: {}

second_search:
  loop:
    <<: *search
    start: {contenders: second_contenders, contender_bits: candidate_bits, claims: first_claims}

ranked_findings: {}

finding_bits: {}

finding_strata: {}

finding_challenges:
  kind: result
  description: One row per finding and attribute by which it can be stratified.
  order_by: finding_id, adjusted_odds_ratio, attribute
  columns:
    finding_id:
    attribute:
    n_strata: Strata that hold both groups and both decisions.
    n_compared: Protected and reference rows in those strata.
    adjusted_odds_ratio: The Mantel-Haenszel odds ratio over the strata.
    adjusted_lower: The lower end of its 95% interval.
    adjusted_upper: The upper end of its 95% interval.
    consistency_p_value: Breslow and Day's test; small when the gap differs between strata.
    explains: Whether the interval rules out a material gap.
  tests:
    - unique: [finding_id, attribute]
    - relationships: {column: finding_id, to: findings}

findings:
  kind: result
  description: One row per context where the gap is material, significant and not redundant.
  order_by: rank
  columns:
    finding_id:
    rank: 1 is the strongest evidence. A child ranks after every finding without a parent.
    comparison:
    context_id:
    context:
    length:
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
    p_value:
    q_value: p_value corrected over every context and comparison tested.
    log10_q_value: The logarithm of q_value, which never underflows.
    parent_id: The finding that contains this one, and in the rest of which the gap is smaller.
    explained_by: An attribute that accounts for the gap. It may be a fair reason or a proxy.
    adjusted_odds_ratio: The lowest odds ratio that is left after stratifying by one attribute.
    adjusted_for: The attribute that gives adjusted_odds_ratio.
  tests:
    - unique: finding_id
    - unique: rank
    - relationships: {column: context_id, to: rules}
    - holds: parent_id is null or parent_id != finding_id

finding_records:
  kind: result
  description: One row per finding and protected record in it with the adverse decision.
  order_by: finding_id, record_id
  columns:
    finding_id:
    record_id:
  tests:
    - unique: [finding_id, record_id]
    - relationships: {column: finding_id, to: findings}

rule_targets:
  analysis: repair_rules
  optional: [redlining_rules]

favoured_cells: {}

too_many_people:
  kind: check
  analysis: repair_rules
  message: |
    The rows stand for {{ first.n_audited | thousands }} people, and a rule method takes at most 5,000,000 ({{ audit.origin.place('count') }}).
    Use reweigh, massage or resample.

context_lists: {}

changeable_profiles: {}

profile_words: {}

profile_impacts: {}

change_queue:
  after: [too_many_people]

queue_words: {}

queue_sides: {}

moving_references:
  kind: check
  blames: nobody
  message: |
    The reference {{ first.reference }} was picked as the best treated. Repair lowers each group that takes its place in turn; naming a reference changes fewer rows.

first_pending:
  after: [moving_references]

first_unchanged: {}

# Each pass lets some targets take the people that they need, and recounts the rest.
cover_search:
  loop:
    folder: cover_search
    until_empty: pending
    start: {pending: first_pending, unchanged: first_unchanged}
    steps: [turns, picks, taken, unchanged, changed_people, changed_words, pending]
    collect: [taken]

rule_moves: {}

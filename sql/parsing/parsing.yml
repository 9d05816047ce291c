# The input `vocabulary_entries` has these kinds of row:
#   form        `phrase` is written `term` in standard words
#   term, link  `phrase` means `term` of `category`; a link only joins terms
#   rule        `phrase` is the regular expression of the semantic rule named `term`
#   column      `category` is the column with the id `number`
#   conversion  the unit `phrase` is `number` of the unit `term`
#   opposite    what is not `phrase` is `term`
#   noise, exclusive, bracket   the `phrase`, `category` and `term` listed under that key
#   lenient     is there if the vocabulary is
vocabulary_forms: {analysis: parsing}

vocabulary_phrases: {}

vocabulary_traits: {analysis: parsing}

texts: {analysis: parsing}

text_batches: {}

row_lines: {}

text_runs:
  loop:
    folder: text_runs
    over: text_batches
    steps: [words, sequences, pieces, runs]
    collect: [runs]

distinct_runs: {}

run_tokens: {}

run_bounds: {}

run_subjects: {}

run_items: {}

parsed_items: {}

text_items: {}

line_items:
  kind: view
  optional: [outline_items]

line_categories: {}

semantic_rules:
  kind: result
  description: One row per sequence of categories that a semantic rule binds, or that no rule could bind.
  order_by: is_new desc, n_uses desc, sequence
  columns:
    sequence: The categories, in order.
    rule: The vocabulary's rule that binds them; null if none does.
    is_new: Whether no rule fits. The word then stays an item, which both records of a pair must have.
    n_uses: How often the distinct descriptions hold the sequence.
    example: One run of terms with this sequence.

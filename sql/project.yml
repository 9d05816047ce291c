# The folders of models, in the order that they are built: bad input is met early. Every YAML file
# in one, or below it, declares models, which read no later folder.
folders:
  - staging/source
  - parsing
  - staging/rows
  - staging/groups
  - staging/attributes
  - taxonomy
  - staging
  - matching
  - rules
  - findings
  - compliance
  - redlining
  - situation/index
  - situation/search
  - situation
  - repair
  - history
  - summary
  - report
  - export

# Descriptions of the columns that several result tables share. A model's YAML lists such a column
# without a description to use this one.
columns:
  comparison: The name of one protected group against its reference.
  comparison_id: The comparison's place in this run, from 1.
  context: The context in words; (all rows) for the empty one, and its name for a named one.
  context_id: A hash of the context's items, the same in every run; 0 for the empty context.
  length: Items in the context; null for a named context.
  attribute: The name of a source column.
  finding_id: A hash of the comparison and the context, the same in every run.
  record_id: The `id` column; else the row's position in its file, from 1; else a hash of its values.
  n_context: Rows in the context, whatever their group.
  adverse_context: Rows in the context with the adverse decision.
  n_protected: Protected rows.
  adverse_protected: Protected rows with the adverse decision.
  n_reference: Reference rows.
  adverse_reference: Reference rows with the adverse decision.
  elift: The protected adverse rate over that of the whole context.
  glift: elift when it is at least 1, else the protected favourable rate over that of the context.
  slift: The protected adverse rate over the reference adverse rate.
  olift: The odds ratio of the adverse decision, protected against reference.
  risk_difference: The protected adverse rate less the reference adverse rate.
  impact_ratio: The protected favourable rate over the reference favourable rate.
  shortfall: Favourable decisions that the protected rows lack at the reference rate.
  p_value: Fisher's exact test, one-sided; 0 where it is below 1e-308.

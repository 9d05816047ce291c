raw_values: {}

ordinal_levels: {}

attribute_values: {}

number_ranks: {}

attribute_statistics: {}

late_columns: {}

category_values: {}

recoded_groups: {kind: stage}

attribute_kinds: {kind: stage}

attributes:
  kind: stage
  after: [unusable_values]

quantile_cuts: {}

automatic_cuts: {}

given_cuts: {}

attribute_cuts:
  after: [unusable_cuts]

attribute_bins: {kind: stage}

column_samples:
  after: [bad_counts, empty_source]

unusable_values:
  kind: check
  message: |
    {% set place = audit.origin.place('attributes.' ~ first.attribute) %}
    {% if first.kind == 'ordinal' %}
    The column '{{ first.attribute }}' holds '{{ first.value }}', which its `order` lacks ({{ place }}).
    Add it to the order, or list it under `missing`.
    {% else %}
    The column '{{ first.attribute }}' is set to be numeric, but holds '{{ first.value }}' ({{ place }}).
    Correct that value, list it under `missing`, or give the column an `order`.
    {% endif %}

unusable_cuts:
  kind: check
  message: |
    The column '{{ first.attribute }}' holds {{ 'dates' if first.is_date else 'no dates' }}, so it can't be cut at {{ first.label or '%g' % first.number }} ({{ audit.origin.place('attributes.' ~ first.attribute) }}).
    {{ 'Give dates like 2024-06-30, or years.' if first.is_date else 'Give numbers, or save the column as dates.' }}

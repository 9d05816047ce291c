source_columns: {}

typed_rows:
  kind: view
  optional: [row_lines, line_categories]

repeated_ids: {analysis: matching}

score_cut: {kind: stage}

labelled_rows: {kind: view}

row_tallies: {}

row_totals: {kind: stage}

bad_counts:
  kind: check
  blames: data
  message: |
    The count in row {{ first.first_position | thousands }} is {{ "'%s'" % first.value if first.value else 'missing' }} ({{ audit.origin.place('count') }}).
    Every row needs a whole number of people, from 0 up, in '{{ audit.columns[audit.count_column - 1].name }}'.

empty_source:
  kind: check
  blames: data
  message: |
    The source has no rows ({{ audit.origin.place('source') }}).
    Check that it is the right file or query, and that it has been filled.

unreadable_values:
  kind: check
  blames: data
  message: |
    {% set kind = {'number': 'a number', 'boolean': 'true or false', 'scale': 'a number or a date'}.get(first.reading, 'a date like 2024-01-31') %}
    The settings read '{{ audit.columns[first.column_id - 1].name }}' as {{ kind }}, but row {{ first.first_position | thousands }} holds '{{ first.value }}'.
    If that stands for a missing value, list it under `missing`. Otherwise correct the value or the condition, in which a date needs 'quotes'.

unranked_scores:
  kind: check
  message: |
    The column '{{ audit.columns[audit.score_column - 1].name }}' holds '{{ first.value }}', which its `order` lacks ({{ audit.origin.place('score') }}).
    Add it to the order, or list it under `missing`.

unmet_conditions:
  kind: check
  message: |
    {% set condition = (audit.filters + audit.required)[first.position] %}
    {% set held = offenders | selectattr('position', 'eq', first.position) | list %}
    No row has {{ condition.text }} ({{ condition.place }}){{ ' among those that `where` keeps' if audit.where and first.position >= audit.filters | length }}.
    The column{{ 's hold' if condition.column_ids | length > 1 else ' holds' }}: {% for entry in held %}{{ entry.value }} ({{ entry.n | thousands }}){{ ', ' if not loop.last }}{% endfor %}{{ ' and %s more' % (first.n_values - held | length) | thousands if first.n_values > held | length }}.

overlapping_groups:
  kind: check
  message: |
    {% set group = audit.groups[first.group_id - 1] %}
    The protected group {{ group.protected.text }} and its reference {{ group.reference.text }} overlap ({{ group.reference.place }}).
    Rows in both: {{ first.n | thousands }}, starting with row {{ first.first_position | thousands }}. Narrow one of them, or leave out the reference to compare with everyone else.

bad_ids:
  kind: check
  blames: data
  message: |
    {% if first.id is none %}
    Row {{ first.first_position | thousands }} has no id ({{ audit.origin.place('id') }}).
    {% else %}
    Rows {{ first.first_position | thousands }} and {{ first.last_position | thousands }} have the same id, '{{ first.id }}' ({{ audit.origin.place('id') }}).
    {% endif %}
    Name a column that is filled and unique, or leave out `id` to number the rows.

held_values: {}

compared_texts: {}

misspelt_values:
  kind: check
  after: [unmet_conditions]
  message: |
    {% set name = audit.columns[first.column_id - 1].name %}
    No row has {{ name }} = '{{ first.text }}' ({{ first.place }}).
    Did you mean '{{ first.label }}'? If it is rightly absent, compare trim({{ name }}) instead, which isn't checked and minds case.

absent_values:
  kind: check
  blames: nobody
  after: [misspelt_values]
  message: |
    {% set same = offenders | selectattr('place', 'eq', first.place) | selectattr('column_id', 'eq', first.column_id) | list %}
    No row has {{ audit.columns[first.column_id - 1].name }} = '{{ same | map(attribute='text') | unique | join("' or '") }}' ({{ first.place }}). The column's commonest values: {% for entry in same if entry.text == first.text %}{{ entry.label }} ({{ entry.n | thousands }}){{ ', ' if not loop.last }}{% endfor %}.

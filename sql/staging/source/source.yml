loaded_values: {}

unknown_markers: {}

stray_spellings: {}

written_columns: {}

written_values: {}

number_readings: {}

date_readings: {}

number_notations: {}

date_notations: {}

conversions: {}

respellings:
  after: [unsettled_values]

respelt_columns: {}

source_rows: {kind: view}

unsettled_values:
  kind: check
  message: |
    {% set ways = ['point', 'comma'] if first.setting == 'decimal' else ['day_first', 'month_first'] %}
    The column '{{ audit.columns[first.column_id - 1].name }}' holds '{{ first.text }}', which may mean {{ first.first_reading }} or {{ first.second_reading }} ({{ audit.origin.place('source') }}).
    For the first, --set {{ first.setting }}={{ ways[0] }}; for the second, --set {{ first.setting }}={{ ways[1] }}. If it holds codes, set its `kind` to nominal{{ ', or list it under `ignore`' if not first.is_named }}.

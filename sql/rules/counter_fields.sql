-- One row per counter: its bits in the counter words.
{{ literal_rows(rows('counters') | packed, {
    'grouping_id': 'integer',
    'category': 'varchar',
    'is_adverse': 'boolean',
    'word': 'integer',
    'shift': 'bigint',
    'mask': 'bigint',
}) }}

-- One row per mined attribute: its bits in a key, which follow those of the length.
{% set attributes = rows('mined_attributes') %}
{{ literal_rows(attributes | packed((attributes | length).bit_length()), {
    'position': 'integer',
    'attribute_id': 'integer',
    'is_nested': 'boolean',
    'largest': 'integer',
    'word': 'integer',
    'shift': 'bigint',
    'mask': 'bigint',
}) }}

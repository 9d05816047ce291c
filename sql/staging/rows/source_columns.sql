-- One row per column of the source, with what the settings say about it.
{{ literal_rows(audit.columns, {
    'id': 'integer',
    'name': 'varchar',
    'role': 'varchar',
    'is_requested': 'boolean',
    'kind': 'varchar',
    'n_bins': 'integer',
}) }}

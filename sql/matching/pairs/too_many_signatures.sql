-- One row if `signature_pairs` would join more than `max_pairs` rows.
{% set keys = ['comparison_id', 'held', 'signature', 'concept', 'case when has_twin then conditions end'] %}
{{ excess_pairs(ref('signature_sides'), keys, audit.matching.options.max_pairs) }}

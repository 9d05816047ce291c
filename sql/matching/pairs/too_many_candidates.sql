-- One row if `near_candidates` would join more than `max_pairs` rows.
{% set keys = ['comparison_id', 'held', 'unknown_words', 'block_id', 'block_key'] %}
{{ excess_pairs(ref('profile_blocks'), keys, audit.matching.options.max_pairs) }}

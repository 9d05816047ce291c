-- One row per row and state that some of its people are changed to, by whichever method is chosen.
-- A state that no row of the source is in has no spelling, so no one is moved to it.
with moves as (
    {% if is_on('rule_moves') %}
    select * from {{ ref('rule_moves') }}
    {% elif is_on('situation_moves') %}
    select * from {{ ref('situation_moves') }}
    {% else %}
    select * from {{ ref('massage_moves') }}
    {% endif %}
)

select moves.* from moves
semi join {{ ref('replacements') }} as replacements on moves.replacement_id = replacements.replacement_id

-- One row per row and state that some of its people are changed to, by whichever method is chosen.
-- A state that no row of the source is in has no spelling, so no one is moved to it.
select moves.*
{% if is_on('rule_moves') %}
from {{ ref('rule_moves') }} as moves
{% elif is_on('situation_moves') %}
from {{ ref('situation_moves') }} as moves
{% else %}
from {{ ref('massage_moves') }} as moves
{% endif %}
semi join {{ ref('replacements') }} as replacements on moves.replacement_id = replacements.replacement_id

-- One row per contender's context and word in which it holds some profile. Each pass reads these
-- twice, so the bitmaps of former contenders are dropped, but only once that is sure to save many rows.
{% set needed_at_most = latest.contenders.n_rows * row('bitmap_size').n_words %}
{% if latest.contender_bits.n_rows > needed_at_most + 10000 %}
select members.*
from {{ latest.contender_bits }} as members
semi join {{ latest.contenders }} as contenders on members.bitmap_id = contenders.bitmap_id
{% endif %}

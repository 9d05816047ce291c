-- One row per upper boundary of a bin, which includes it; the last is infinite. Ranges of bins start
-- and end only at major cuts.
select
    attribute_id,
    number as cut,
    true as is_major,
    false as is_given,
    label
from {{ ref('ordinal_levels') }}

{% if is_on('given_cuts') %}
union all

select distinct
    attribute_id,
    cut,
    true as is_major,
    true as is_given,
    {{ number_label('cut', 'is_date') }} as label
from {{ ref('given_cuts') }}

{% endif %}
{% if is_on('automatic_cuts') %}
union all

select
    attribute_id,
    cut,
    is_major,
    false as is_given,
    {{ number_label('cut', 'is_date') }} as label
from {{ ref('automatic_cuts') }}

{% endif %}
union all

select
    attribute_id,
    cast('infinity' as double) as cut,
    true as is_major,
    false as is_given,
    null as label
from {{ ref('attributes') }}
where is_ordered

-- One row if `row_pairs` would hold more than `max_pairs` rows.
select cast(sum(protected.n_rows * reference.n_rows) as bigint) as n
from {{ ref('profile_pairs') }} as pairs
{% for side in ['protected', 'reference'] %}
inner join {{ ref('sided_profiles') }} as {{ side }}
    on
        {{ agree('pairs', side, ['comparison_id', 'held']) }}
        and pairs.{{ side }}_profile = {{ side }}.profile_id and {{ side }}.side = '{{ side }}'
{% endfor %}
having sum(protected.n_rows * reference.n_rows) > {{ audit.matching.options.max_pairs }}

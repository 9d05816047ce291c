-- One row per cut that divides a numeric attribute into bins of about equal size. A cut moves by
-- up to a tenth of a bin to reach a round number. An attribute with cuts in the settings has none.
{% set numeric = rows('attributes') | selectattr('kind', 'in', ['interval', 'ratio']) | map(attribute='attribute_id') %}
{% set ids = numeric | reject('in', audit.cuts | map(attribute='attribute_id') | list) | list %}
{% if ids %}
with targets as (
    select
        kinds.attribute_id,
        kinds.is_date,
        kinds.highest,
        steps.k,
        kinds.n_numeric / coalesce(kinds.n_bins, 5) as bin_size
    from {{ ref('attribute_kinds') }} as kinds
    inner join {{ whole_numbers(1, 49) }} as steps on steps.k < coalesce(kinds.n_bins, 5)
    where kinds.attribute_id in ({{ ids | join(', ') }})
),

-- A cut at the highest number would leave nothing above it, so it falls back to the one before.
windows as (
    select
        targets.attribute_id,
        targets.is_date,
        {% for name, slack in [('lowest_cut', -0.1), ('cut', 0), ('highest_cut', 0.1)] %}
        coalesce(
            min(case when ranks.n_up_to >= (targets.k + {{ slack }}) * targets.bin_size then ranks.number end),
            max(ranks.number)
        ) as {{ name }},
        {% endfor %}
        targets.k
    from targets
    inner join {{ ref('number_ranks') }} as ranks
        on targets.attribute_id = ranks.attribute_id and targets.highest > ranks.number
    group by all
),

rounded as (
    select
        windows.attribute_id,
        coalesce(min_by(round(windows.cut, digits.k), digits.k), windows.cut) as cut
    from windows
    left join {{ whole_numbers(-15, 15) }} as digits
        on not windows.is_date and round(windows.cut, digits.k) between windows.lowest_cut and windows.highest_cut
    group by windows.attribute_id, windows.k, windows.cut
)

select distinct * from rounded
{% endif %}

-- One row: the work that this batch took, for each of its points.
{% set n_points = [latest.searches.n_rows // 2, 1] | max %}
select
    cast({{ latest.probes.n_rows * row('situation_plan').cell_size / n_points }} as double) as n_probed,
    cast({{ latest.prospects.n_rows / n_points }} as double) as n_prospects

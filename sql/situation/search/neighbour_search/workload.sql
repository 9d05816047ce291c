-- One row: the work that this batch took, for each of its points. About half of the probes are scanned.
{% set n_points = [latest.searches.n_rows // 2, 1] | max %}
select
    cast({{ latest.probes.n_rows * row('situation_plan').cell_size / 2 / n_points }} as double) as n_probed,
    cast({{ (latest.close_points.n_rows + latest.prospects.n_rows) / n_points }} as double) as n_prospects

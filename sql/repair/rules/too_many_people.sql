-- One row if counted rows stand for more people than the queue can hold, at a row for each.
{% if audit.count_column %}
select n_audited from {{ ref('row_totals') }}
where n_audited > 5000000
{% endif %}

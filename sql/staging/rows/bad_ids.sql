-- The first id that is missing, or that several included rows have.
{% if audit.id_column %}
select
    id_text as id,
    min(row_position) as first_position,
    max(row_position) as last_position
from {{ ref('labelled_rows') }}
where is_included
group by id
having count(*) > 1 or id is null
order by first_position
limit 1
{% endif %}

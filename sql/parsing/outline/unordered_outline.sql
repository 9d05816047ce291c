-- One row if the source's rows have no order.
{% if not audit.has_row_order %}
select 1 as fault
{% endif %}

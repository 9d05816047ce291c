-- One row per attribute that the distance uses. No one on the other side is alike in an attribute
-- that restates the group, so it is used only on request.
select * from {{ ref('attributes') }}
{% if audit.situation_columns is not none %}
where attribute_id in ({{ audit.situation_columns | join(', ') or 'null' }})
{% else %}
where attribute_id not in (select recoded.attribute_id from {{ ref('recoded_groups') }} as recoded)
{% endif %}

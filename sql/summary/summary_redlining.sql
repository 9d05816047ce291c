-- One row per redlining rule of a clear proxy, where only a background table has the groups.
select * from {{ ref('redlining_rules') }}
where is_proxy and basis = 'background'

-- One row per comparison and attribute that has a proxy for its group: the strongest one.
select * from {{ ref('proxies') }}
where is_proxy
qualify row_number() over (partition by comparison_id, attribute order by rank) = 1

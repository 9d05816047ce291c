-- One row per category that falls below four fifths and is large enough for that to mean something.
select * from {{ ref('selection_rates') }}
where is_below_four_fifths and not is_small and n >= {{ fewest_to_accuse }}

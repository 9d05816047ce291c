-- One row per entry of the vocabulary that is no word or phrase. `place` comes first, so that
-- `rows` gives the semantic rules in the order that they are tried.
select
    place,
    kind,
    phrase,
    category,
    term,
    number
from {{ ref('vocabulary_entries') }}
where kind not in ('form', 'term', 'link')

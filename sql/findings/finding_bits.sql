-- One row per finding and word in which it holds protected or reference rows.
select
    findings.rank,
    words.word,
    members.bits,
    words.weight,
    words.side,
    words.is_adverse
from {{ ref('ranked_findings') }} as findings
inner join {{ ref('candidate_bits') }} as members on findings.context_id = members.context_id
inner join {{ ref('words') }} as words on findings.comparison_id = words.comparison_id and members.word = words.word
where words.side in ('protected', 'reference')

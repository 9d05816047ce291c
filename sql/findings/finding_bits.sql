-- One row per finding and word in which it holds protected or reference rows.
select
    findings.rank,
    words.word,
    members.bits,
    words.weight,
    cells.side,
    cells.is_adverse
from {{ ref('ranked_findings') }} as findings
inner join {{ ref('candidate_bits') }} as members on findings.bitmap_id = members.bitmap_id
inner join {{ ref('words') }} as words on members.word = words.word
inner join {{ ref('comparison_cells') }} as cells
    on findings.comparison_id = cells.comparison_id and words.cell_id = cells.cell_id
where cells.side in ('protected', 'reference')

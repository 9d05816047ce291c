-- One row per finding and attribute: the odds ratio among rows that are alike in that attribute
-- (Mantel-Haenszel, with the variance of Robins, Breslow and Greenland), and Breslow and Day's test.
with cells as (
    select
        rank,
        attribute_id,
        leaf,
        cast(adverse_protected as double) as a,
        cast(n_protected - adverse_protected as double) as b,
        cast(adverse_reference as double) as c,
        cast(n_reference - adverse_reference as double) as d,
        cast(n_protected + n_reference as double) as n
    from {{ ref('finding_strata') }}
    -- A stratum with one decision throughout says nothing about odds.
    where adverse_protected + adverse_reference between 1 and n_protected + n_reference - 1
),

sums as (
    select
        rank,
        attribute_id,
        count(*) as n_strata,
        cast(sum(n) as bigint) as n_compared,
        {{ ordered_sum('a * d / n', 'leaf') }} as r,
        {{ ordered_sum('b * c / n', 'leaf') }} as s,
        {{ ordered_sum('(a + d) * a * d / n / n', 'leaf') }} as pr,
        {{ ordered_sum('((a + d) * b * c + (b + c) * a * d) / n / n', 'leaf') }} as ps_qr,
        {{ ordered_sum('(b + c) * b * c / n / n', 'leaf') }} as qs
    from cells
    group by rank, attribute_id
),

pooled as (
    select
        *,
        {{ ratio('r', 's') }} as odds_ratio,
        ({{ ratio('pr', 'r * r') }} + {{ ratio('ps_qr', 'r * s') }} + {{ ratio('qs', 's * s') }}) / 2 as variance
    from sums
),

-- At the pooled ratio, a stratum's expected `a` solves (1 - ratio) x^2 + linear x - constant = 0.
quadratics as (
    select
        cells.*,
        pooled.odds_ratio,
        cells.d - cells.a + pooled.odds_ratio * (2 * cells.a + cells.b + cells.c) as linear,
        pooled.odds_ratio * (cells.a + cells.b) * (cells.a + cells.c) as constant
    from cells
    inner join pooled on cells.rank = pooled.rank and cells.attribute_id = pooled.attribute_id
    where pooled.odds_ratio > 0 and pooled.n_strata > 1
),

departures as (
    select
        *,
        2 * constant / (linear + sqrt(linear * linear + 4 * (1 - odds_ratio) * constant)) - a as shift
    from quadratics
),

consistency as (
    select
        rank,
        attribute_id,
        {{ ordered_sum(
            'shift * shift * (1 / (a + shift) + 1 / (b - shift) + 1 / (c - shift) + 1 / (d + shift))', 'leaf'
        ) }} as statistic
    from departures
    group by rank, attribute_id
),

bounded as (
    select
        findings.finding_id,
        attributes.attribute,
        pooled.n_strata,
        pooled.n_compared,
        pooled.odds_ratio as adjusted_odds_ratio,
        {{ ratio_bound('-', 'pooled.odds_ratio', 'pooled.variance') }} as adjusted_lower,
        {{ ratio_bound('+', 'pooled.odds_ratio', 'pooled.variance') }} as adjusted_upper,
        case
            when isfinite(consistency.statistic)
                then {{ chi_squared_tail('consistency.statistic', '(pooled.n_strata - 1)') }}
        end as consistency_p_value
    from pooled
    inner join {{ ref('ranked_findings') }} as findings on pooled.rank = findings.rank
    inner join {{ ref('attributes') }} as attributes on pooled.attribute_id = attributes.attribute_id
    left join consistency on pooled.rank = consistency.rank and pooled.attribute_id = consistency.attribute_id
)

-- An odds ratio is further from 1 than either rate ratio, so below alpha neither reaches it.
select
    *,
    coalesce(adjusted_upper < {{ audit.rules.material_odds_ratio | literal }}, false) as explains
from bounded

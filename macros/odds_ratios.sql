{# Odds ratios with a half added to each cell, so that they are always defined. A prefix names a set of
   count columns. The half is 5e-1, a double: 0.5 is a decimal, which makes the sums ten times slower. #}

{% macro ln_odds_ratio(prefix) -%}
ln(({{ prefix }}adverse_protected + 5e-1) / ({{ prefix }}n_protected - {{ prefix }}adverse_protected + 5e-1) * ({{ prefix }}n_reference - {{ prefix }}adverse_reference + 5e-1) / ({{ prefix }}adverse_reference + 5e-1))
{%- endmacro %}

{% macro _ln_odds_ratio_variance(prefix) -%}
{% for side in ['protected', 'reference'] -%}
1 / ({{ prefix }}adverse_{{ side }} + 5e-1) + 1 / ({{ prefix }}n_{{ side }} - {{ prefix }}adverse_{{ side }} + 5e-1){{ ' + ' if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# By how many standard errors the odds ratio of one set of rows exceeds that of another (Woolf). #}
{% macro odds_ratio_excess(first, second) -%}
case
        when least({{ first }}n_protected, {{ first }}n_reference, {{ second }}n_protected, {{ second }}n_reference) = 0 then 0
        else ({{ ln_odds_ratio(first) }} - {{ ln_odds_ratio(second) }}) / sqrt({{ _ln_odds_ratio_variance(first) }} + {{ _ln_odds_ratio_variance(second) }})
    end
{%- endmacro %}

{# The same for a set of rows against a whole that includes it, where the errors partly cancel. #}
{% macro odds_ratio_gain(part, whole) -%}
{{ ratio(ln_odds_ratio(part) ~ ' - ' ~ ln_odds_ratio(whole), 'sqrt(greatest(0, ' ~ _ln_odds_ratio_variance(part) ~ ' - (' ~ _ln_odds_ratio_variance(whole) ~ ')))') }}
{%- endmacro %}

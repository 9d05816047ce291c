"""Tests and intervals against scipy and statsmodels."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats
from statsmodels.stats.contingency_tables import StratifiedTable, Table2x2
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import confint_proportions_2indep, proportions_ztest
from tables import audit, loans

cell = st.integers(1, 30) | st.integers(1, 5000)


def summary(a, b, c, d):
    table = pd.DataFrame({"sex": [*"ffmm"], "outcome": ["denied", "ok"] * 2, "n": [a, b, c, d]})
    return audit(table, count="n", select="group_summary").table("group_summary").iloc[0]


@given(cell, cell, cell, cell)
@example(5_010_000, 5_000_000, 5_000_000, 5_005_000)
@example(3, 1, 40, 1_000_000)
def test_group_summary(a, b, c, d):
    row = summary(a, b, c, d)
    one_sided = stats.hypergeom.sf(a - 1, a + b + c + d, a + c, a + b)
    assert row.p_value == approx(one_sided, rel=1e-6, abs=1e-300)
    two_sided = stats.fisher_exact([[a, b], [c, d]]).pvalue
    assert row.p_value_two_sided == approx(two_sided, rel=1e-6, abs=1e-300)
    assert row.z == approx(proportions_ztest([a, c], [a + b, c + d])[0])
    newcombe = confint_proportions_2indep(a, a + b, c, c + d, method="newcomb")
    assert (row.risk_difference_lower, row.risk_difference_upper) == approx(newcombe)
    katz = Table2x2([[b, a], [d, c]]).riskratio_confint()
    assert (row.impact_ratio_lower, row.impact_ratio_upper) == approx(katz)


@pytest.mark.parametrize("cells", [(5, 0, 0, 7), (0, 5, 7, 0), (5, 0, 7, 0), (0, 5, 1, 7)])
def test_empty_cells_give_null_and_never_nan(cells):
    a, b, c, d = cells
    table = pd.DataFrame({"sex": [*"ffmm"], "outcome": ["denied", "ok"] * 2, "n": cells})
    results = audit(table, count="n")
    for name in ("group_summary", "rules"):
        values = results.fetch(f"select * from {name}")[1][0]
        assert all(np.isfinite(value) for value in values if isinstance(value, float))
    expected = stats.fisher_exact([[a, b], [c, d]], "greater").pvalue
    assert results.table("group_summary").p_value[0] == approx(expected)


@pytest.mark.parametrize(("correction", "method"), [("holm", "holm"), ("bh", "fdr_bh")])
def test_q_values_cover_every_context_and_comparison(correction, method):
    table = loans(3000, bias=lambda t: 0.3 * (t.region == "north") + 0.2 * (t.amount > 8000))
    results = audit(table, protected=["sex=f", "owner=no"], rules={"correction": correction})
    rules = results.sql("select * from rules where n_protected > 0 and n_reference > 0")
    rules["p"] = stats.hypergeom.sf(
        rules.adverse_protected - 1,
        rules.n_protected + rules.n_reference,
        rules.adverse_protected + rules.adverse_reference,
        rules.n_protected,
    )
    rules["q"] = multipletests(rules.p, method=method)[1]
    findings = results.table("findings").merge(rules, on=["comparison", "context_id"])
    assert len(findings) >= 2
    assert list(findings.p_value) == approx(list(findings.p), rel=1e-8, abs=0)
    assert list(findings.q_value) == approx(list(findings.q), rel=1e-8, abs=0)


def test_stratification():
    table = loans(bias=lambda t: 0.3 * (t.region == "north")).drop(columns="amount")
    table.loc[::7, "job"] = None
    results = audit(table)
    challenges = results.table("finding_challenges").set_index("attribute")
    assert sorted(challenges.index) == ["job", "owner"]
    north = table[table.region == "north"].fillna("missing")
    for attribute, row in challenges.iterrows():
        strata = [pd.crosstab(s.sex, s.outcome).to_numpy() for _, s in north.groupby(attribute)]
        expected = StratifiedTable(strata)
        assert row.adjusted_odds_ratio == approx(expected.oddsratio_pooled)
        assert (row.adjusted_lower, row.adjusted_upper) == approx(
            expected.oddsratio_pooled_confint()
        )
        assert row.consistency_p_value == approx(expected.test_equal_odds().pvalue)
    (finding,) = results.table("findings").iloc
    assert finding.adjusted_odds_ratio == challenges.adjusted_odds_ratio.min()

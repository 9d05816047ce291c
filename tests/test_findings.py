"""Findings recover what was planted, and nothing else."""

import numpy as np
import pandas as pd
import pytest
from tables import audit, loans


def contexts(table, **settings):
    return list(audit(table, **settings).table("findings").context)


@pytest.mark.parametrize(
    ("context", "query"),
    [
        ("region = north", "region == 'north'"),
        ("region = east and job = nurse", "region == 'east' and job == 'nurse'"),
        ("job = clerk and amount > 5000", "job == 'clerk' and amount > 5000"),
        ("(all rows)", "amount > 0"),
    ],
)
def test_a_planted_bias_is_the_only_finding(context, query):
    table = loans(12000, seed=1, bias=lambda table: 0.25 * table.eval(query))
    results = audit(table, attributes={"amount": {"bins": [3000, 5000, 8000]}})
    assert list(results.table("findings").context) == [context]
    affected = table.query(f"{query} and sex == 'f' and outcome == 'denied'")
    assert list(results.table("finding_records").record_id) == list(affected.index + 1)


def test_two_biases_give_both():
    table = loans(12000, bias=lambda t: 0.25 * ((t.region == "north") | (t.job == "nurse")))
    assert sorted(contexts(table)) == ["job = nurse", "region = north"]


def test_a_worse_part_of_a_finding_is_its_child():
    table = loans(20000, bias=lambda t: (t.owner == "no") * (0.25 + 0.35 * (t.region == "west")))
    parent, child = audit(table).table("findings").iloc
    assert (parent.context, child.context) == ("owner = no", "region = west and owner = no")
    assert pd.isna(parent.parent_id)
    assert child.parent_id == parent.finding_id


def test_a_gap_everywhere_comes_before_its_strongest_part():
    table = loans(20000, bias=lambda t: 0.08 + 0.5 * (t.region == "north"))
    findings = audit(table).table("findings")
    assert findings.p_value[1] < findings.p_value[0]
    assert list(findings.context) == ["(all rows)", "region = north"]
    assert findings.parent_id[1] == findings.finding_id[0]


def test_chance_makes_rules_but_no_findings():
    runs = [audit(loans(1500, seed, bias=lambda table: 0)) for seed in range(20)]
    assert all(results.table("rules").is_discriminatory.sum() > 20 for results in runs)
    assert sum(len(results.table("findings")) > 0 for results in runs) <= 1


def test_of_contexts_with_the_same_rows_the_shortest_stays():
    table = loans()
    north = table.region == "north"
    table["climate"] = np.where(north | (table.region == "east"), "cold", "warm")
    table["coast"] = np.where(north | (table.region == "west"), "yes", "no")
    assert contexts(table) == ["region = north"]


def test_a_named_context_can_be_a_finding():
    table = loans(bias=lambda t: 0.4 * (t.amount % 700 == 0))
    results = audit(table, contexts={"sevens": "amount % 700 = 0", "nobody": "amount < 0"})
    (finding,) = results.table("findings").iloc
    assert finding.context == "sevens"
    assert "nobody: no row is in it" in str(results.summary())
    assert len(results.table("finding_records")) == finding.adverse_protected
    assert results.fetch("select n_context, elift from rules where context = 'nobody'")[1] == [
        (0, None)
    ]


def test_each_comparison_has_its_own_findings():
    table = loans(8000)
    refused = (table.owner == "no") & (table.job == "nurse") & (table.index % 5 < 2)
    table.loc[refused, "outcome"] = "denied"
    findings = audit(table, protected=["sex=f", "owner=no"]).table("findings")
    assert set(zip(findings.comparison, findings.context, strict=True)) == {
        ("sex=f", "region = north"),
        ("owner=no", "job = nurse"),
    }


def test_thin_strata_explain_nothing():
    """The one stratum with both groups shows no gap, but is too small to rule one out."""
    table = pd.DataFrame(
        {
            "team": [*"aabbcccc"],
            "sex": [*"ffmmffmm"],
            "outcome": ["denied", "granted"] * 4,
            "n": [300, 200, 100, 400, 3, 3, 3, 3],
        }
    )
    (finding,) = audit(table, count="n").table("findings").iloc
    assert finding.adjusted_odds_ratio == 1
    assert pd.isna(finding.explained_by)


def test_a_finding_keeps_its_id_on_new_data():
    first, second = (audit(loans(seed=seed)).table("findings") for seed in (1, 2))
    assert first.n_protected[0] != second.n_protected[0]
    assert first.finding_id[0] == second.finding_id[0]

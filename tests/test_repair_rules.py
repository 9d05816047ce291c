"""The rule methods, judged by enumeration and by a fresh audit of the copy."""

import numpy as np
import pandas as pd
import pytest
from repair_reference import Enumerated, quality
from tables import QUESTION, audit, loans, two_by_two

import evenhand

PAIRS = ("sex", "f"), ("outcome", "denied")
ELIFT = {"measure": "elift", "min_support": 10, "max_length": 2}


def repair(table, method, **settings):
    question = {"adverse": "outcome=denied"} if "groups" in settings else QUESTION
    return evenhand.repair(table, method=method, **{**question, **settings})


def measures(results):
    return dict(results.fetch("select measure, value from repair_quality")[1])


@pytest.fixture(scope="module")
def biased():
    """Women live mostly in the north, which is mostly refused."""
    random = np.random.default_rng(3)
    table = loans(500).drop(columns="amount")
    is_north = table.region == "north"
    table["sex"] = np.where(random.random(500) < np.where(is_north, 0.9, 0.08), "f", "m")
    table["outcome"] = np.where(random.random(500) < 0.2 + 0.65 * is_north, "denied", "granted")
    return table


@pytest.mark.parametrize("method", ["direct-1", "direct-2", "indirect-1", "indirect-2", "both"])
def test_a_method_removes_its_rules(biased, method):
    results = repair(biased, method, rules=ELIFT)
    copy = results.table("repaired")
    before, after = (Enumerated.of(table, *PAIRS, 10, 2) for table in (biased, copy))
    expected = quality(before, after)
    assert {name: measures(results)[name] for name in expected} == pytest.approx(expected)
    assert expected["idpd"] == 1
    assert expected["ddpd"] == 1 or method.startswith("indirect")
    assert expected["ddpp"] >= 0.95

    column, value = PAIRS[0 if method.endswith("1") else 1]
    is_changed = (copy != biased).any(axis="columns")
    assert copy.drop(columns=column).equals(biased.drop(columns=column))
    assert set(copy[column][is_changed]) == {value}
    assert set(biased.sex[is_changed] + biased.outcome[is_changed]) == {"mgranted"}
    changes = results.table("repair_changes")
    assert changes.record_id.tolist() == list(biased.index[is_changed] + 1)
    assert measures(results)["rows_changed"] == len(changes)
    assert changes.reason.str.contains("rule: sex=f").all()


@pytest.mark.parametrize(
    ("method", "n_changed"),
    [("direct-1", 30 * 150 / (1.25 * 45) - 50 + 1), ("direct-2", 30 * 150 / (1.25 * 50) - 45 + 1)],
)
def test_one_rule_takes_the_formulas_count_of_the_rows_of_lowest_impact(method, n_changed):
    table = two_by_two(50, 30, 100, 15)
    table["kind"] = np.where((table.index % 2 == 1) & (table.outcome == "granted"), "common", None)
    changes = repair(table, method, rules=ELIFT, use=["kind"]).table("repair_changes")
    assert len(changes) == n_changed
    assert table.kind[changes.record_id - 1].isna().all()


@pytest.mark.parametrize("method", ["direct-1", "direct-2"])
def test_a_fresh_audit_of_the_copy_has_no_finding(method):
    table = loans(2000).assign(age=np.random.default_rng(1).integers(18, 70, 2000))
    table.loc[(table.age <= 25) & (table.job == "clerk"), "outcome"] = "denied"
    groups = {"women": "sex=f", "young": "age <= 25"}
    results = repair(table, method, groups=groups)
    assert set(results.table("findings").comparison) == set(groups)
    copy = results.table("repaired")
    fresh = audit(copy, groups=groups)
    assert fresh.table("findings").empty
    assert "adverse impact" not in set(fresh.table("group_summary").verdict)
    assert results.table("repair_remainder").empty
    assert copy.dtypes.equals(table.dtypes)
    assert set(copy.age[copy.age != table.age]) == ({25} if method == "direct-1" else set())


def test_counts_are_split_and_the_order_of_rows_changes_nothing(biased):
    counted = biased.value_counts().rename("n").reset_index().reset_index(names="id")
    copies = [
        repair(table, "direct-2", rules=ELIFT, count="n", id="id").table("repaired")
        for table in (counted, counted[::-1])
    ]
    assert len(copies[0]) > len(counted)
    assert copies[0].groupby("id").n.sum().tolist() == counted.n.tolist()
    assert copies[1].id.is_monotonic_decreasing
    assert sorted(copies[0].to_numpy().tolist()) == sorted(copies[1].to_numpy().tolist())
    people = copies[0].loc[copies[0].index.repeat(copies[0].n)].drop(columns=["id", "n"])
    assert not Enumerated.of(people.reset_index(drop=True), *PAIRS, 10, 2).direct()[0]


def test_too_many_people_are_refused():
    counted = two_by_two(2, 1, 2, 1).assign(n=[2_000_000, 1_000_000, 1_000_000, 2_000_000])
    with pytest.raises(evenhand.SettingsError, match="stand for 6,000,000 people"):
        repair(counted, "direct-2", count="n")


def test_what_cannot_be_repaired_is_listed():
    table = pd.concat([two_by_two(30, 30, 2, 1), two_by_two(0, 0, 40, 0).assign(sex=None)])
    results = repair(table, "direct-2", rules=ELIFT)
    assert results.table("repair_changes").record_id.tolist() == [32]
    assert "Left: 1 discriminatory rule, because no favourable row" in str(results.summary())

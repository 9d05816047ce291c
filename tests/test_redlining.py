"""Proxies and redlining rules, from the data and from a background table."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from repair_reference import Enumerated
from tables import audit, items_by_context, two_by_two

import evenhand

BLACK = {"black": "race=Black"}


def segregated(n=3000, seed=0, n_postcodes=20):
    """Nearly everyone in one postcode is Black, and that postcode is mostly refused."""
    random = np.random.default_rng(seed)
    postcode = random.integers(0, n_postcodes, n)
    is_black = random.random(n) < np.where(postcode == 1, 0.95, 0.03)
    is_denied = random.random(n) < np.where(postcode == 1, 0.8, 0.2)
    return pd.DataFrame(
        {
            "postcode": 10001 + postcode,
            "job": random.choice(["clerk", "nurse", "driver"], n),
            "owner": random.choice(["yes", "no"], n),
            "race": np.where(is_black, "Black", "White"),
            "outcome": np.where(is_denied, "denied", "granted"),
        }
    )


def census(table, by=("postcode",)):
    return (7 * table.groupby([*by, "race"], dropna=False).size()).rename("people").reset_index()


def from_background(table, counts, groups=BLACK, **more):
    background = {"source": counts, "count": "people"}
    return audit(table, groups=groups, redlining={"background": background}, **more)


def bounds(results):
    items = items_by_context(results)
    rows = results.fetch("select item_id, context_id, elb from redlining_rules")[1]
    return {(next(iter(items[proxy])), items[context]): elb for proxy, context, elb in rows}


@settings(max_examples=6)
@given(seed=st.integers(0, 10**6), n=st.integers(30, 300), min_rows=st.integers(1, 6))
def test_elb_is_as_defined_and_never_exceeds_elift(seed, n, min_rows):
    random = np.random.default_rng(seed)
    table = pd.DataFrame({name: random.choice(["p", "q", "r", None], n) for name in "xyz"})
    is_marked = table.x == "p"
    is_protected = random.random(n) < np.where(is_marked, 0.9, 0.1)
    table["sex"] = np.where(is_protected, "f", random.choice(["m", "m", None], n))
    table["outcome"] = np.where(random.random(n) < 0.2 + 0.7 * is_marked, "denied", "granted")
    table.loc[:1, ["sex", "outcome"]] = [["f", "denied"], ["m", "granted"]]
    results = audit(
        table,
        use=[*"xyz"],
        rules={"min_support": min_rows},
        redlining={"alpha": 1},
        select=["redlining", "rule_items"],
    )
    plain = Enumerated.of(table, ("sex", "f"), ("outcome", "denied"), min_rows, 3, alpha=1)
    expected = {rule: float(plain.elb(*rule)) for rule in plain.indirect()[0]}
    assert expected
    assert bounds(results) == pytest.approx(expected)
    assert all(elb <= plain.elift(rule[1]) + 1e-12 for rule, elb in bounds(results).items())
    rules = results.table("redlining_rules")
    by_formula = rules.beta1 / rules.beta2 * (rules.beta2 + rules.gamma - 1) / rules.delta
    assert np.allclose(rules.elb, by_formula)


def test_a_planted_postcode_is_found_from_a_background_alone(cli):
    table = segregated()
    Path("in").mkdir()
    table.drop(columns="race").to_csv("in/loans.csv", index=False)
    census(table).to_csv("in/census.csv", index=False)
    Path("in/audit.yml").write_text(
        "source: loans.csv\nadverse: outcome=denied\ngroups: {race: {column: race}}\n"
        "redlining: {background: {source: census.csv, count: people}}\n"
    )
    printed = " ".join(cli("run", "-c", "in/audit.yml").stdout.split())
    assert "need each record's group, were skipped" in printed
    share = (table.postcode[table.race == "Black"] == 10002).mean()
    assert f"postcode = 10002: {share:.0%} of race=Black" in printed
    results = evenhand.open_results("in/evenhand.duckdb")
    assert "findings" not in results.tables
    assert results.table("row_accounting").n_unknown_group.tolist() == [len(table)]
    chosen = "select comparison, rank, proxy from proxies where is_proxy and group_correlation > 0"
    assert results.fetch(chosen)[1] == [("race=Black", 1, "postcode = 10002")]
    (elb,) = results.table("redlining_rules").elb
    is_denied = table.outcome == "denied"
    assert 1.25 <= elb <= is_denied[table.race == "Black"].mean() / is_denied.mean()

    census(table.assign(race=np.resize(["Black", "White"], len(table)))).to_csv("in/census.csv")
    assert "No proxy" in cli("run", "-c", "in/audit.yml").stdout


def test_a_background_of_the_same_people_gives_the_bounds_of_the_data():
    table = segregated(n_postcodes=5).astype({"postcode": str})
    table["age"] = np.random.default_rng(1).integers(18, 70, len(table))
    table.loc[::9, "job"] = None
    counts = census(table, ["postcode", "job", "age"])
    elsewhere = pd.DataFrame([["99999", "clerk", 30, "Black", 10**6]], columns=counts.columns)
    more = {"ignore": "owner", "attributes": {"age": {"bins": [30, 50]}}}
    more |= {"select": ["redlining", "rule_items"]}
    direct = audit(table, groups=BLACK, **more)
    outside = from_background(table, pd.concat([counts, elsewhere]), **more)
    assert len(bounds(direct)) > 20
    assert bounds(outside) == pytest.approx(bounds(direct))
    assert set(outside.table("proxies").basis) == {"background"}
    pd.testing.assert_frame_equal(
        *(results.table("proxies").drop(columns="basis") for results in (direct, outside))
    )
    proxy = direct.table("proxies").set_index("proxy").loc["postcode = 10002"]
    inside = table.postcode == "10002"
    assert proxy.group_correlation == pytest.approx(inside.corr(table.race == "Black"))
    assert proxy.decision_correlation == pytest.approx(inside.corr(table.outcome == "denied"))


def test_each_group_is_counted_in_the_table_that_has_it():
    table = segregated(n_postcodes=4)
    groups = {"owners": "owner=yes", **BLACK}
    results = from_background(table.drop(columns="race"), census(table), groups)
    assert results.table("group_summary").comparison.tolist() == ["owners"]
    bases = results.fetch("select distinct comparison, basis, is_proxy from proxies")[1]
    assert set(bases) == {("owners", "data", False), ("black", "background", True)}


def test_a_handful_of_people_has_no_proxy():
    proxies = audit(segregated(200), groups=BLACK, select="redlining").table("proxies")
    assert proxies.group_correlation.max() > 0.2
    assert not proxies.is_proxy.any()


def test_a_proxy_is_found_against_a_small_reference():
    table = two_by_two(4000, 2000, 200, 40)
    table["record"] = np.where((table.outcome == "denied") & (table.index % 9 > 0), "long", "short")
    first = audit(table, use="record", select="redlining").table("proxies").iloc[0]
    assert (first.proxy, first.is_proxy) == ("record = long", True)
    assert first.group_correlation < 0.2


def test_redlining_can_be_skipped():
    assert "proxies" not in audit(segregated(200), groups=BLACK, redlining=False).tables


def with_row(*values):
    return lambda counts: pd.concat([counts, pd.DataFrame([values], columns=counts.columns)])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (with_row(10009, "Black", -5), r"is '-5' \(redlining.background.count\)"),
        (with_row(10001, " black", 1), "contradict each other: 1 against"),
        (with_row(10001, "Total", 900), "is a total"),
        (lambda counts: counts[counts.postcode != 10003], "no one with postcode '10003'"),
        (lambda counts: counts.rename(columns={"postcode": "zip"}), "shares no attribute"),
        (lambda counts: counts.rename(columns={"people": "n"}), "no column 'people'"),
        (lambda counts: counts.replace("Black", "B"), "No row has race = 'Black'.*background"),
    ],
)
def test_a_bad_background(spoil, message):
    table = segregated(400, n_postcodes=4)
    with pytest.raises(evenhand.EvenhandError, match=message):
        from_background(table.drop(columns="race"), spoil(census(table)))


def test_a_background_needs_a_shared_column_that_is_not_ignored():
    table = segregated(400, n_postcodes=4)
    with pytest.raises(evenhand.SettingsError, match="Take them out of `ignore`"):
        from_background(table.drop(columns="race"), census(table), ignore="postcode")

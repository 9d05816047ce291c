"""Kinds, bins, taxonomies, and what is left out."""

import numpy as np
import pandas as pd
import pytest
from tables import audit, loans

from evenhand import DataError, SettingsError

N = 400


def profile(**columns):
    settings = columns.pop("settings", {})
    results = audit(loans(N).assign(**columns), select="attribute_profile", **settings)
    return results.table("attribute_profile").set_index("attribute")


def sizes(table, **settings):
    search = {"max_length": 1, "min_support": 1}
    rules = audit(table, rules=search, select="rules", **settings).table("rules")
    return rules.set_index("context").n_context.to_dict()


def test_what_is_left_out_and_why():
    random = np.random.default_rng(0)
    denied = loans(N).outcome == "denied"
    table = profile(
        serial=range(1000, 1000 + N),
        reference=[f"A-{i}" for i in range(N)],
        remark=[f"the applicant called us {i} times" for i in range(N)],
        price=[f"{'$€'[i % 2]}{i * 997:,}" for i in range(N)],
        year=2024,
        unused=None,
        letter=np.where(denied, "sorry", "welcome"),
        rate=np.where(denied, np.nan, random.random(N)),
        points=np.where(denied, 0, 1) + random.random(N),
        income=random.integers(10_000, 900_000, N),
        ticked=["x", None] * (N // 2),
    )
    assert table[table.role == "left out"].reason.str.partition(":")[0].to_dict() == {
        "serial": "identifier",
        "reference": "identifier",
        "remark": "free text",
        "price": "unread format",
        "year": "constant",
        "unused": "empty",
        "letter": "restates the decision",
        "rate": "restates the decision",
        "points": "restates the decision",
    }
    assert (table.reason.isna() == (table.role == "attribute")).all()
    assert list(table.role[["sex", "outcome"]]) == ["group", "decision"]


def test_what_follows_the_decision_is_left_out_and_what_recodes_a_group_is_noted():
    random = np.random.default_rng(0)
    table = loans(N)
    denied, is_woman = table.outcome == "denied", table.sex == "f"
    draw = random.random(N)
    is_charged = ~denied & (draw < 0.7)
    profiled = profile(
        fee=np.where(is_charged, random.integers(100, 200, N).astype(str), "waived"),
        fee_status=np.where(is_charged, random.choice(["paid", "due"], N), "not applicable"),
        second_reason=np.where(denied & (draw < 0.4), "debt", None),
        title=np.where(draw < 0.04, "Dr", np.where(is_woman, "Ms", "Mr")),
        # A requirement, and proxies however strong, stay.
        licence=np.where(denied & (draw < 0.8), "no", "yes"),
        district=2 * random.integers(0, 3, N) + is_woman,
        shift=np.where(is_woman != (draw < 0.05), "day", "night"),
        relation=np.where(draw < 0.5, "single", np.where(is_woman, "wife", "husband")),
    )
    assert profiled[profiled.role == "left out"].reason.str.partition(":")[0].to_dict() == {
        "fee": "follows the decision",
        "fee_status": "follows the decision",
        "second_reason": "follows the decision",
    }
    assert list(profiled[profiled.note.fillna("").str.startswith("restates")].index) == ["title"]


def test_a_column_that_restates_a_group_is_a_proxy_and_no_measure_of_similarity():
    table = loans(600, bias=lambda table: 0.3)
    settings = {"situation": True, "redlining": True}
    results = audit(table.assign(postcode=table.sex.map({"f": "N1", "m": "S2"})), **settings)
    assert results.table("proxies").attribute[0] == "postcode"
    assert results.table("situation_tests").equals(
        audit(table, **settings).table("situation_tests")
    )


def test_use_keeps_a_column_and_ignores_the_others():
    table = profile(copy=loans(N).outcome, settings={"use": ["copy", "Job"]})
    assert list(table[table.role == "attribute"].index) == ["job", "copy"]
    assert table.role["region"] == "ignored"


def test_kinds_and_bins():
    table = profile(
        pay=np.linspace(0, 50_003, N),
        gain=[0] * (N - 40) + list(range(1, 41)),
        children=[0, 1, 2, 3] * (N // 4),
        postcode=["01234", "02345", "13456", "24567"] * (N // 4),
        day=pd.date_range("2024-01-01", periods=N),
        sparse=[*range(N // 2), *["NA"] * (N // 2)],
        ratio=[*range(20), *[">60%"] * (N - 20)],
    )
    assert table.bins["pay"] == (
        "<= 10000; > 10000 and <= 20000; > 20000 and <= 30000; > 30000 and <= 40000; > 40000"
    )
    assert table.bins["gain"] == "0; > 0"
    assert table.bins["children"] == "0; 1; 2; 3"
    assert table.bins["day"].startswith("<= 2024-03-20; ")
    assert list(table.kind[["postcode", "sparse", "ratio"]]) == ["nominal", "interval", "nominal"]
    assert "'NA'" in table.note["sparse"]
    assert "'>60%'" in table.note["ratio"]


def test_automatic_ranges_hold_the_rows_that_their_text_says():
    random = np.random.default_rng(3)
    table = loans(N)[["sex", "outcome"]].assign(
        skewed=random.lognormal(0, 3, N),
        signed=random.normal(0, 1e-3, N),
        code=random.choice([1, 2, 3, 4, 5, 31, 32, 99], N),
        capped=np.minimum(random.integers(0, 100, N), 30),
    )
    found = sizes(table)
    assert len(found) > 40
    for context, n in found.items():
        assert context == "(all rows)" or n == table.eval(context.replace(" = ", " == ")).sum()


def test_an_order_gives_ranges():
    table = loans(N).assign(savings=["None", "low", "high", "high"] * (N // 4))
    found = sizes(table, use="savings", attributes={"savings": {"order": ["none", "low", "high"]}})
    assert found == {
        "(all rows)": 400,
        "savings = None": 100,
        "savings = low": 100,
        "savings = high": 200,
        "savings <= low": 200,
        "savings > none": 300,
    }


def test_spellings_of_one_value_are_one_item():
    table = loans(N).assign(x=["Own", " own ", "OWN", "?"] * (N // 4))
    assert sizes(table, use="x", missing="?") == {"(all rows)": 400, "x = OWN": 300}


@pytest.mark.parametrize(
    ("attribute", "named"),
    [({"order": ["north", "south", "east"]}, "'west'"), ({"bins": 3}, "numeric, but holds 'east'")],
)
def test_a_value_that_does_not_fit_its_kind(attribute, named):
    with pytest.raises(SettingsError, match=named):
        audit(loans(N), attributes={"region": attribute})


def with_taxonomy(folder, text):
    (folder / "jobs.csv").write_text(text)
    return audit(loans(N), attributes={"job": {"taxonomy": "jobs.csv"}})


def test_closure_takes_the_shortest_path(folder):
    results = with_taxonomy(
        folder, "Child;Parent\nNurse;care\ncare;work\nnurse;work\n\nclerk;work\n"
    )
    _, rows = results.fetch(
        "select lower(concept), lower(ancestor), distance from taxonomy_closure"
    )
    assert sorted(row for row in rows if row[0] == "nurse") == [
        ("nurse", "care", 1),
        ("nurse", "nurse", 0),
        ("nurse", "work", 1),
    ]
    assert len(rows) == 8
    assert "its taxonomy lacks 'driver'" in str(results.summary())


def test_a_cycle_is_shown(folder):
    with pytest.raises(
        DataError, match=r"cycle: (a -> b -> c -> a|b -> c -> a -> b|c -> a -> b -> c)"
    ):
        with_taxonomy(folder, "child,parent\nnurse,a\na,b\nb,c\nc,a\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("nurse,care\n", "lacks the columns"),
        ("child,parent\nclerk,desk\nnurse,care,extra\n", "line 3"),
        ("child,parent\ncat,animal\n", "holds none of"),
    ],
)
def test_a_bad_taxonomy(folder, text, message):
    with pytest.raises((DataError, SettingsError), match=message):
        with_taxonomy(folder, text)


def test_counts_change_nothing_that_is_left_out():
    random = np.random.default_rng(0)
    table = profile(
        n=random.integers(20, 200, N),
        serial=range(N),
        noise=random.random(N),
        price=[f"{'$€'[i % 2]}{i * 997:,}" for i in range(N)],
        settings={"count": "n"},
    )
    assert list(table[table.role == "left out"].index) == ["serial"]
    assert "'$0' is no plain number" in table.note["price"]


def test_a_cycle_through_another_spelling(folder):
    with pytest.raises(DataError, match="cycle"):
        with_taxonomy(folder, "child,parent\nnurse,3\n3,5\n5.0,3.0\n")


def test_large_tables_are_counted_in_another_way_to_the_same_profile():
    table = loans(300).assign(title=lambda rows: rows.sex.map({"f": "Ms", "m": "Mr"}))
    small, large = (
        audit(table.assign(n=n), count="n", select="attribute_profile").table("attribute_profile")
        for n in (99, 100)  # on either side of the size at which count_each_column changes its way
    )
    assert "restates a group" in small.set_index("attribute").note["title"]
    pd.testing.assert_frame_equal(large, small.assign(n_missing=small.n_missing // 99 * 100))

"""Matched pairs, duties, θ and concept rules, against brute force."""

import re
from collections import defaultdict
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest
from tables import assert_same_results

import evenhand
from evenhand.errors import SettingsError

PARENTS = {"nurse": ["care"], "doctor": ["care", "graduate"], "lawyer": ["graduate"], "cook": []}
PARENTS |= {"care": ["service"], "graduate": [], "service": []}
PAY = {"protected": "sex=f", "score": {"column": "pay", "worse": "lower"}}
WANTED = ["matched_pairs", "matched_records", "concept_rules", "matching_summary"]


def staff(n, seed):
    random = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "id": range(1, n + 1),
            "sex": random.choice(["f", "m"], n),
            "job": random.choice(["nurse", "doctor", "lawyer", "cook"], n),
            "site": random.choice(["a", "b", None], n, p=[0.5, 0.4, 0.1]),
            "shift": random.choice(["day", "night"], n),
            "years": random.choice([1, 2, 5], n),
            "pay": random.integers(1, 4, n) * 100,
        }
    )


def lineage(concept):
    """Each ancestor, with the fewest edges up to it."""
    found = {concept: 0}
    for parent in PARENTS[concept]:
        for ancestor, distance in lineage(parent).items():
            found[ancestor] = min(found.get(ancestor, 9), distance + 1)
    return found


def similarity(a, b):
    above, other = lineage(a["job"]), lineage(b["job"])
    path = min((above[c] + other[c] for c in above if c in other), default=np.inf)
    same_site = isinstance(a["site"], str) and a["site"] == b["site"]
    agreement = same_site + (a["shift"] == b["shift"]) + 1 - abs(a["years"] - b["years"]) / 4
    return (2.0**-path + agreement) / 4


@pytest.fixture(scope="module")
def match_staff(tmp_path_factory):
    file = tmp_path_factory.mktemp("matching") / "jobs.csv"
    links = [(child, parent) for child, above in PARENTS.items() for parent in above or [""]]
    pd.DataFrame(links, columns=["child", "parent"]).to_csv(file, index=False)

    def run(table, select=WANTED, count=None, **matching):
        attributes = {"job": {"taxonomy": file}}
        return evenhand.audit(
            table,
            id="id",
            count=count,
            **PAY,
            attributes=attributes,
            matching=matching,
            select=select,
        )

    return run


@pytest.fixture(scope="module")
def exact(match_staff):
    table = staff(150, 0)
    return table, match_staff(table, min_support=2)


def true_pairs(table, least):
    women, men = (table[table.sex == sex].to_dict("records") for sex in "fm")
    return [(a, b) for a, b in product(women, men) if similarity(a, b) >= least]


@pytest.mark.parametrize(("least", "seed"), [(0.9, 1), (0.75, 2), (0.3, 3)])
def test_near_pairs_are_those_of_brute_force(match_staff, least, seed):
    table = staff(70, seed)
    results = match_staff(table, "matched_pairs", similarity=least)
    found = results.fetch("select protected_id, reference_id, similarity from matched_pairs")[1]
    expected = [(a["id"], b["id"], similarity(a, b)) for a, b in true_pairs(table, least)]
    assert sorted(found) == sorted(expected)
    assert min(s for _, _, s in found) < 1


def test_exact_pairs_and_their_gaps(exact):
    table, results = exact
    names = {1: "protected worse", 0: "same", -1: "reference worse"}
    expected = [
        (a["id"], b["id"], b["pay"] - a["pay"], names[np.sign(b["pay"] - a["pay"])])
        for a, b in true_pairs(table, 1)
    ]
    found = results.fetch("select protected_id, reference_id, gap, outcome from matched_pairs")[1]
    assert sorted(found) == sorted(expected)
    summary = results.table("matching_summary").iloc[0]
    worse = [gap for _, _, gap, _ in expected if gap > 0]
    assert summary.n_protected_worse == len(worse) > 0
    assert summary.mean_gap_protected_worse == pytest.approx(np.mean(worse))


def gaps_of(table):
    """By id, how much less than each of its matches a record is paid."""
    gaps = defaultdict(list)
    for a, b in true_pairs(table, 1):
        gaps[a["id"]].append(b["pay"] - a["pay"])
        gaps[b["id"]].append(a["pay"] - b["pay"])
    return gaps


def test_theta_is_yes_where_a_match_is_better_off(exact, match_staff):
    table, results = exact
    gaps = gaps_of(table)
    found = results.fetch(
        "select record_id, n_matches, is_discriminatory, gap from matched_records"
    )
    assert sorted(found[1]) == [
        (i, len(gaps[i]), max(gaps[i], default=0) > 0, max(gaps[i], default=None)) for i in table.id
    ]
    records = match_staff(table, "matched_records", indicator="different").table("matched_records")
    assert set(records.record_id[records.is_discriminatory]) == {i for i in gaps if any(gaps[i])}


def test_concept_rules_are_those_of_brute_force(exact):
    table, results = exact
    gaps = gaps_of(table)
    counts = defaultdict(lambda: np.zeros(2, int))
    for row in table.to_dict("records"):
        items = [f"{k} = {row[k]}" for k in ("shift", "site", "years") if pd.notna(row[k])]
        contexts = [" and ".join(some) for n in range(3) for some in combinations(items, n)]
        sides = ["both", "protected" if row["sex"] == "f" else "reference"]
        for key in product([*lineage(row["job"]), "Thing"], contexts, sides):
            counts[key] += [1, max(gaps[row["id"]], default=0) > 0]
    confidence = {key: with_theta / n for key, (n, with_theta) in counts.items()}
    rules = results.table("concept_rules").replace({"context": {"(all rows)": ""}})
    rules = rules.set_index(["concept", "context", "side"])
    assert sorted(rules.index) == sorted(key for key in counts if counts[key][1] >= 2)
    for (concept, context, side), rule in rules.iterrows():
        u, v = confidence[concept, context, side], confidence[concept, context, "both"]
        share = counts[concept, context, side][1] / counts[concept, context, "both"][1]
        assert rule.support == pytest.approx(counts[concept, context, side][1] / len(table))
        assert rule.confidence == pytest.approx(u)
        if side != "both":
            lifts = [rule.abs_lift, rule.rev_lift, rule.rg_lift, rule.opposite_rg_lift]
            assert lifts == pytest.approx([abs(u - v), abs(u - v) / v, u / v, (1 - share) / share])
        if concept != "Thing":
            best = max(confidence[c, context, side] for c in PARENTS[concept] or ["Thing"])
            assert rule.ancestor_ratio == pytest.approx(u / best)
    assert rules.swrl["care", "shift = day", "protected"] == (
        'Care(?x) ^ hasShift(?x, "day") ^ hasSex(?x, "f") -> isDiscriminatory(?x, yes)'
    )


def test_row_order_changes_nothing(exact, match_staff):
    table, results = exact
    assert_same_results(results, match_staff(table.sample(frac=1, random_state=1), min_support=2))


def test_counted_rows_are_as_many_rows(exact, match_staff):
    table, results = exact
    counted = table.groupby(list(table.columns[1:]), dropna=False).id.agg(id="min", n="size")
    assert len(counted) < len(table)
    other = match_staff(counted.reset_index(), count="n", min_support=2)
    for name in "matching_summary", "concept_rules":
        pd.testing.assert_frame_equal(results.table(name), other.table(name))


def test_a_pair_differs_on_one_group_and_agrees_on_the_others():
    table = pd.DataFrame(
        [("f", "x", "no"), ("m", "x", "yes"), ("m", "y", "yes"), ("f", "y", "yes")],
        columns=["sex", "race", "hired"],
    ).assign(job="cook")
    results = evenhand.audit(
        table,
        groups={"women": "sex=f", "x": "race=x"},
        intersections=True,
        adverse="hired=no",
        matching={},
        select="matched_pairs",
    )
    found = results.fetch(
        "select comparison, protected_id, reference_id, outcome from matched_pairs"
    )
    assert sorted(found[1]) == [
        ("women", 1, 2, "protected worse"),
        ("women", 4, 3, "same"),
        ("women & x", 1, 3, "protected worse"),
        ("x", 1, 4, "protected worse"),
        ("x", 2, 3, "same"),
    ]


def test_a_crossing_without_a_reference_is_reported(caplog):
    table = pd.DataFrame({"sex": list("ffm"), "race": list("xyx"), "pay": [1, 2, 3]})
    groups = {"women": "sex=f", "x": "race=x"}
    evenhand.audit(
        table, groups=groups, intersections=True, score=PAY["score"], select="row_accounting"
    )
    assert "The crossing of women and x isn't compared" in caplog.text


def test_a_repeated_id_is_listed_and_the_other_analyses_go_on():
    table = pd.DataFrame(
        {"id": [7, 7, 8], "sex": list("fmm"), "job": ["cook", "nurse", "cook"], "pay": [1, 5, 2]}
    )
    table["Full name"] = ["A", "B", "C"]  # too few to look like an identifier, but for its name
    results = evenhand.audit(table, id="id", **PAY, matching={}, situation=False, redlining=False)
    assert results.fetch("select protected_id, reference_id, gap from matched_pairs")[1] == [
        ("7", "8", 1)
    ]
    assert results.table("matching_issues").issue.tolist() == ["repeated id"] * 2
    assert results.table("group_summary").n_reference[0] == 2


def test_a_marker_of_a_missing_value_agrees_with_nothing():
    grades = ["NA", "n/a", "null", "?", "#N/A", "\\N", ".", None, "-", "B"]
    table = pd.DataFrame(product("fm", grades), columns=["sex", "grade"]).assign(pay=range(20))
    results = evenhand.audit(table, **PAY, matching={}, select=["matched_pairs", "matching_issues"])
    assert sorted(results.table("matched_pairs").context) == ["grade = -", "grade = B"]
    assert results.table("matching_issues").issue.tolist() == ["nothing to match on"] * 16


def test_a_reason_for_refusal_hides_no_pair():
    table = pd.DataFrame({"sex": [*"fm"] * 60, "job": np.repeat(range(60), 2).astype(str)})
    table["hired"] = np.where((table.sex == "f") & (table.index < 80), "no", "yes")
    table["why"] = np.where(table.hired == "no", np.where(table.index < 40, "late", "rude"), None)
    results = evenhand.audit(
        table, protected="sex=f", adverse="hired=no", matching={}, select="matching_summary"
    )
    summary = results.table("matching_summary").iloc[0]
    assert (summary.matched_on, summary.n_protected_worse, summary.n_same) == ("job", 40, 20)


def test_a_missing_concept_is_near_to_none(match_staff):
    table = pd.DataFrame(product("fm", [None, "cook"]), columns=["sex", "job"])
    table = table.assign(id=range(4), site="a", pay=range(4))
    results = match_staff(table, "matched_pairs", similarity=0.5)
    found = results.fetch("select protected_id, reference_id, similarity from matched_pairs")[1]
    assert sorted(found) == [(0, 2, 0.5), (0, 3, 0.5), (1, 2, 0.5), (1, 3, 1)]


# The protected rate, the reference rate, the outcome and the break-even value.
DUTIES = [
    ("0.159", "15.9%", "same", None),
    ("Free", "0%", "same", None),
    ("96 cents/doz. + 1.4%", "Free", "protected worse", None),
    ("38.6¢/kg + 10%", "64.4 cents/kg +18.8%", "reference worse", None),
    ("$1.20/kg", "120 cents/kg", "same", None),
    ("96¢/doz.", "8 cents each", "same", None),
    ("13.6%", "38.8 cents/kg + 10%", "depends", 0.388 / 0.036),
    ("96 cents/doz. + 1.4%", "5%", "depends", 0.96 / 0.036),
    ("5 cents/kg", "5 cents/pr.", "depends", None),
    ("5% on the case", "5%", "depends", None),
    ("The rate applicable to each garment", "Free", "unknown", None),
    ("The duty in the subheading + 25%", "25%", "unknown", None),
    ("5% or 3 cents/kg", "5%", "unknown", None),
    ("1,5%", "15%", "unknown", None),
    ("5% +", "5%", "unknown", None),
    ("9999.999999", "5%", "unknown", None),
    ("5", "5%", "unknown", None),
    (None, "Free", "unknown", None),
    ("see note", "see note", "unknown", None),
]


def random_duties(n):
    """Compound rates, judged by what they charge at prices from tiny to huge."""
    for parts in np.random.default_rng(0).choice([0, 7, 101, 388], (n, 4)).tolist():
        (cents, share), (other_cents, other_share) = parts[:2], parts[2:]
        specific = Fraction(cents - other_cents, 1000)
        slope = Fraction(share - other_share, 1000)
        signs = {np.sign(specific + slope * price) for price in (Fraction(1, 10**6), 10**6)}
        outcome = {1: "protected worse", 0: "same", -1: "reference worse"}[max(signs)]
        rates = (
            f"{cents / 10}¢/kg + {share / 10}%",
            f"{other_share / 10}% + ${other_cents / 1000}/kg",
        )
        yield (
            *rates,
            *(("depends", float(-specific / slope)) if len(signs) > 1 else (outcome, None)),
        )


def test_duties_compare_part_by_part():
    duties = [*DUTIES, *random_duties(60)]
    lines = [(f"g{i}", "fm"[j], duty[j]) for i, duty in enumerate(duties) for j in (0, 1)]
    results = evenhand.audit(
        pd.DataFrame(lines, columns=["good", "sex", "duty"]),
        protected="sex=f",
        matching={"rate": "duty"},
        select=["matched_pairs", "matched_records", "matching_issues"],
    )
    found = results.fetch("select outcome, break_even from matched_pairs order by protected_id")[1]
    assert found == [(outcome, price and pytest.approx(price)) for *_, outcome, price in duties]
    unknown = {2 * i + 1 for i, duty in enumerate(duties) if duty[2] == "unknown"}
    assert unknown <= set(results.table("matching_issues").record_id)
    records = results.table("matched_records").query("side == 'protected'")
    assert set(records.record_id[records.is_discriminatory.isna()]) == unknown


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"score": None, "matching": {}}, "nothing to be compared on"),
        ({"matching": {"rate": "pey"}}, "Did you mean 'pay'"),
        ({"matching": {"vocabulary": "apparel"}}, "needs `description`"),
        ({"matching": {"similarity": 1.5}}, "matching.similarity"),
        ({"matching": {"attributes": ["pay"]}}, "its role is score"),
        ({"matching": {"attributes": []}}, "No column is left"),
        ({"matching": {"attributes": ["shift"], "max_pairs": 9}}, "the limit is 9"),
        ({"matching": {"similarity": 0.5, "max_pairs": 9}}, "would have to be scored"),
    ],
)
def test_wrong_settings_are_named(settings, message):
    given = {key: value for key, value in (PAY | settings).items() if value is not None}
    with pytest.raises(SettingsError, match=re.escape(message)):
        evenhand.audit(staff(30, 0), id="id", **given, select="matched_pairs")

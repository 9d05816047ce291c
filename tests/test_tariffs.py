"""The US tariff schedule, flat and as an outline."""

import re

import pandas as pd
import pytest

import evenhand
from evenhand.resources import ROOT

GROUPS = {"women": {"protected": "gender = 'female'", "reference": "gender = 'male'"}}
FLAT = {"description": "brief_description", "vocabulary": "apparel", "rate": "mfn_text_rate"}
OUTCOMES = {
    "same": "same",
    "women pay more": "protected worse",
    "men pay more": "reference worse",
    "depends on price": "depends",
}
WANTED = ["matched_pairs", "row_accounting", "unknown_terms", "matching_issues"]


def pairs_of(results):
    """By the eight-digit codes of the men's and the women's line."""
    pairs = results.table("matched_pairs")
    ids = [pairs[side].astype(str) for side in ("reference_id", "protected_id")]
    return pairs.set_index([codes.str.replace(".", "").str[:8] for codes in ids]).sort_index()


@pytest.fixture(scope="module")
def flat(data):
    file = data / "tariffs" / "hts_2025.xlsx"
    return evenhand.audit(file, id="hts8", groups=GROUPS, matching=FLAT, select=WANTED)


@pytest.fixture(scope="module")
def outline(data):
    lines = pd.read_csv(data / "tariffs" / "hts_2025_outline.csv", dtype=str)
    chapters = lines["HTS Number"].str[:2].ffill()
    return evenhand.audit(
        lines[chapters.isin(["42", "61", "62", "64", "65"])],
        id="HTS Number",
        groups=GROUPS,
        matching={"description": "Description", "rate": "General Rate of Duty"},
        select=WANTED,
    )


@pytest.mark.parametrize("form", ["flat", "outline"])
def test_every_labelled_pair_is_right(form, request, data):
    pairs = pairs_of(request.getfixturevalue(form))
    labels = pd.read_csv(data / "tariffs" / "pairs.csv", dtype=str).set_index(["men", "women"])
    found = pairs.outcome.reindex(labels.index)
    assert found.fillna("no").tolist() == labels.duty.map(OUTCOMES).fillna("no").tolist()


def test_the_published_pairs(flat):
    pairs = pairs_of(flat)
    assert pairs.gap["62031210", "62041310"] == pytest.approx(-0.005)
    assert pairs.break_even["61031010", "61041950"] == pytest.approx(10.78, abs=0.005)
    assert pairs.unit["61031010", "61041950"] == "$/kg"
    assert pairs.outcome["61032200", "61042200"] == "unknown"  # the rate is in prose


def test_the_two_wordings_of_the_schedule_agree(flat, outline):
    """The outline is the full text, and the workbook an abridgement of it in other words."""
    short, full = pairs_of(flat), pairs_of(outline)
    both = short.index.intersection(full.index)
    assert len(both) >= 0.97 * max(len(short), len(full)) > 190
    assert short.outcome[both].tolist() == full.outcome[both].tolist()


def test_rows_add_up_and_faults_are_listed(flat):
    rows = flat.table("row_accounting").iloc[0]
    assert rows.n_input == 12907 == rows.filter(regex="^n_(?!input)").sum()
    issues = flat.table("matching_issues")
    assert "99030101" in set(issues.record_id[issues.issue == "repeated id"])
    assert "61032200" in set(issues.record_id[issues.issue == "unreadable rate"])


def test_no_vocabulary_holds_a_code():
    for file in (ROOT / "seeds" / "vocabularies").iterdir():
        assert not re.search(r"\d{4}\.?\d\d", file.read_text(encoding="utf-8"))


def test_the_demo_says_who_pays_more_on_what(cli):
    done = cli("demo", "tariffs")
    assert done.returncode == 0
    printed = " ".join(done.stdout.split())
    assert "The reference side (gender = 'male') pays more in" in printed
    assert "16.0 points swimwear: man-made fiber, not knitted" in printed  # 27.8% against 11.8%
    assert cli("test", "--database", "evenhand_demo.duckdb").returncode == 0

"""A search that is too large is lowered or refused."""

import numpy as np
import pandas as pd
import pytest
from tables import assert_same_results, audit, loans

from evenhand import SettingsError

WIDE = pd.DataFrame(np.random.default_rng(0).choice([*"ab"], (500, 12))).add_prefix("x")
TABLE = pd.concat([loans(500)[["sex", "outcome", "amount"]], WIDE], axis=1)


@pytest.mark.parametrize(("limit", "length"), [(100, 1), (2000, 2)])
def test_the_default_length_is_lowered(limit, length):
    lowered = audit(TABLE, rules={"max_contexts": limit}, redlining=False)
    chosen = audit(TABLE, rules={"max_length": length}, redlining=False)
    assert_same_results(lowered, chosen, ["search_summary"])
    assert f"rules.max_length was lowered to {length}" in str(lowered.summary())


@pytest.mark.parametrize("length", [3, None])
def test_a_length_that_was_set_is_refused(length):
    with pytest.raises(SettingsError, match=r"more than 700 .*\nLower rules.max_length"):
        audit(TABLE, rules={"max_contexts": 700, "max_length": length})


def test_the_limit_is_exact():
    n = audit(TABLE, select="search_summary").table("search_summary").n_contexts[0]
    assert audit(TABLE, rules={"max_contexts": n, "max_length": 3}, select="rules").tables
    with pytest.raises(SettingsError, match="max_contexts"):
        audit(TABLE, rules={"max_contexts": n - 1, "max_length": 3}, select="rules")


def test_too_many_comparisons():
    with pytest.raises(SettingsError, match="499 comparisons"):
        audit(TABLE.assign(person=range(500)), protected="person")


def test_crossings_count_towards_the_limit_on_comparisons():
    table = TABLE.assign(row=np.arange(500) % 20, seat=np.arange(500) // 25)
    with pytest.raises(SettingsError, match="437 comparisons"):  # 19 + 19 + 399
        audit(table, protected=["row", "seat"], intersections=True)


def test_too_many_attributes():
    table = pd.concat([loans(50), pd.DataFrame(np.eye(50, 500)).add_prefix("x")], axis=1)
    with pytest.raises(SettingsError, match=r"504 columns .* limit is 500"):
        audit(table)
    assert "rules" in audit(table, use=["region", "x1"], select="rules").tables


def test_a_hopeless_search_is_refused_before_it_starts():
    """Had it started, it would have met the limit on working rows first."""
    coins = pd.DataFrame(np.random.default_rng(0).choice([*"ab"], (5000, 40))).add_prefix("x")
    with pytest.raises(SettingsError, match="finds more than 2,000,000"):
        audit(loans(5000).join(coins), rules={"max_length": None}, select="rules")


def test_a_search_that_just_fits_is_not_hopeless():
    """Each column has one value, so the bound of one context per set of columns is tight."""
    same = pd.DataFrame(np.where(np.eye(500, 8), None, "a")).add_prefix("x")
    table = TABLE[["sex", "outcome"]].join(same)
    rules = {"max_length": None, "max_contexts": 2**8 - 1}
    assert audit(table, rules=rules, select="rules").table("search_summary").n_contexts[0] == 255

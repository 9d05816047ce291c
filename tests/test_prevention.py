"""examples/prevention.py: a classifier that learns from a repaired copy discriminates less."""

import runpy

import pandas as pd
import pytest
from pages import ROOT


def test_a_model_trained_on_the_repaired_copy_is_fairer():
    pytest.importorskip("sklearn")
    example = runpy.run_path(ROOT / "examples" / "prevention.py")
    adult = pd.read_csv(ROOT / "seeds" / "demo" / "adult.csv.gz")
    scores = example["compare"](adult, ["logistic regression"]).droplevel(0)
    assert scores.labelled.repaired <= scores.labelled.original / 2
    assert scores.accuracy.repaired >= scores.accuracy.original - 1

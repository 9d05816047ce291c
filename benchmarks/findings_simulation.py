"""How often findings appear by chance, and how well they recover a planted bias.

    python benchmarks/findings_simulation.py DATA_FOLDER [--runs 200] [--tables adult compas]

The attributes and groups are real. For the planted runs the decision is drawn afresh: a base rate
of 15-30% for everyone, and 25 points more for protected rows in the planted contexts.
"""

import argparse
import re
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

import evenhand

# file, group column and protected value, adverse decision, columns that restate either.
# German credit is too small to plant a bias in, and serves situation_simulation.py alone.
TABLES = {
    "german": (
        "german_credit.csv",
        "personal_status",
        "female not single",
        "`class` == 'bad'",
        ["class"],
    ),
    "adult": ("adult.csv", "sex", "Female", "income == '<=50K'", ["income"]),
    "adult_binned": ("adult_binned.csv", "sex", "Female", "income == '<=50K'", ["income"]),
    "compas": (
        "compas.csv",
        "race",
        "African-American",
        "score_text != 'Low'",
        ["score_text", "decile_score"],
    ),
    "salaries": ("salaries.csv", "Gender", "F", "Base_Salary < 80000", ["Base_Salary"]),
}
BIAS = 0.25
FEWEST_ON_A_SIDE = 250


@cache
def load(folder, name):
    file, group, value, adverse, dropped = TABLES[name]
    table = pd.read_csv(folder / file)
    table = table.assign(protected=table[group] == value, adverse=table.eval(adverse))
    return table.drop(columns=[group, *dropped])


def audit(table, **options):
    return evenhand.audit(
        table,
        protected="protected=true",
        adverse="adverse=true",
        threads=1,
        situation=False,
        **options,
    )


def rows_of(table, items):
    """Which rows a context holds, worked out from the text of its items."""
    inside = np.ones(len(table), bool)
    for attribute, value in zip(items.attribute, items.value, strict=True):
        column = table[attribute]
        if not pd.api.types.is_numeric_dtype(column):
            inside &= column.str.strip().str.lower() == value.lower()
        elif bounds := re.findall(r"(>|<=) (\S+)", value):
            for sign, cut in bounds:
                inside &= column > float(cut) if sign == ">" else column <= float(cut)
        else:
            inside &= column == float(value)
    return np.asarray(inside)


@cache
def plantable(folder, name):
    """The items of every context that is large enough on both sides."""
    return audit(load(folder, name), select="rules rule_items").sql(
        f"""select context_id, length, attribute, value
        from rules join rule_items using (context_id)
        where least(n_protected, n_reference) >= {FEWEST_ON_A_SIDE} order by all"""
    )


def draw_context(folder, name, random):
    contexts = plantable(folder, name)
    of_length = contexts[contexts.length == random.integers(1, 4)]
    chosen = random.choice(of_length.context_id.unique())
    return rows_of(load(folder, name), of_length[of_length.context_id == chosen])


def found_rows(table, planted, random):
    rates = random.uniform(0.15, 0.30) + BIAS * (planted & table.protected)
    results = audit(table.assign(adverse=random.random(len(table)) < rates))
    items = results.sql("select * from findings join rule_items using (context_id)")
    return [rows_of(table, items[items["rank"] == r]) for r in results.table("findings")["rank"]]


def jaccard(first, second):
    return (first & second).sum() / (first | second).sum()


def shuffled(folder, name, seed):
    """Whether there is any finding when group membership is random."""
    table = load(folder, name)
    groups = np.random.default_rng(seed).permutation(table.protected)
    return len(audit(table.assign(protected=groups)).table("findings")) > 0


def one_bias(folder, name, seed):
    """Whether the first finding is the planted context, with at most 2 others."""
    random = np.random.default_rng(seed)
    planted = draw_context(folder, name, random)
    found = found_rows(load(folder, name), planted, random)
    return 1 <= len(found) <= 3 and jaccard(found[0], planted) >= 0.8


def two_biases(folder, name, seed):
    """Whether both of two planted contexts are among the findings.

    They hardly overlap, and each holds at most a quarter of the rows.
    """
    random = np.random.default_rng(seed)
    while True:
        pair = [draw_context(folder, name, random) for _ in range(2)]
        if (pair[0] & pair[1]).sum() <= 0.1 * min(map(np.sum, pair)) and np.mean(
            pair, 1
        ).max() <= 0.25:
            break
    found = found_rows(load(folder, name), pair[0] | pair[1], random)
    return all(any(jaccard(rows, planted) >= 0.8 for rows in found) for planted in pair)


def main():
    experiments = {run.__name__: run for run in (shuffled, one_bias, two_biases)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--runs", type=int, default=200, help="shuffles; half as many plantings")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tables", nargs="+", choices=list(TABLES)[1:], default=list(TABLES)[1:])
    parser.add_argument("--experiments", nargs="+", choices=experiments, default=list(experiments))
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in options.tables:
            for label in options.experiments:
                n = options.runs if label == "shuffled" else options.runs // 2
                seeds = range(options.seed, options.seed + n)
                hits = sum(pool.map(experiments[label], [options.folder] * n, [name] * n, seeds))
                print(f"{name:14}{label:12}{hits:4} of {n}", flush=True)


if __name__ == "__main__":
    main()

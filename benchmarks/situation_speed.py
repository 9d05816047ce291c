"""Evenhand's neighbour searches beside scipy's cKDTree, on the same distance and cores.

    python benchmarks/situation_speed.py DATA_FOLDER [--cases adult 250000 census window-250000]

Evenhand's time is its index and both searches for every protected record, with the shares; its
memory is that of the whole process. The tree's time is building and querying, scaled up from a
sample of queries on the larger tables. The two must agree on that sample's distances.
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from timing import whole_process

import evenhand
from evenhand.project import load_project

K = 32
MOST_QUERIES = {"adult": None, "250000": 4000, "census": 1000}


def adult_like(folder, n):
    """Adult's rows with their numbers jittered and a tenth of their other values redrawn."""
    random = np.random.default_rng(0)
    adult = pd.read_csv(folder / "adult.csv")
    table = adult.sample(n, replace=True, random_state=0, ignore_index=True)
    for name in adult.columns.drop(["sex", "income"]):
        if name in ("age", "hours_per_week"):
            table[name] = (table[name] + random.integers(-3, 4, n)).clip(1)
        elif name in ("fnlwgt", "capital_gain", "capital_loss"):
            table[name] = (table[name] * random.uniform(0.8, 1.2, n)).round().astype(int)
        elif not name.startswith("education"):
            table[name] = table[name].mask(random.random(n) < 0.1, random.choice(adult[name], n))
    return table


def load(folder, case):
    if case == "census":
        return pd.read_parquet(folder / "census.parquet")
    return pd.read_csv(folder / "adult.csv") if case == "adult" else adult_like(folder, int(case))


def search(file, method):
    """Runs in a process of its own, and leaves its results and its time beside the file."""
    results = evenhand.audit(
        file,
        protected="sex=Female",
        adverse="income=<=50K",
        situation={"search": method},
        select="situation_summary attribute_profile",
        database=file.with_name(f"{method}.duckdb"),
    )
    models = load_project().models
    searching = [
        seconds
        for name, seconds in results.seconds.items()
        if models[name].folder in ("situation/index", "situation/search")
    ]
    file.with_name("seconds.json").write_text(json.dumps(sum(searching)))


def time_evenhand(table, method, scratch):
    file = Path(scratch, "table.parquet")
    table.to_parquet(file)
    _, megabytes = whole_process(
        [sys.executable, Path(__file__).resolve(), file, "--search", method], scratch
    )
    seconds = json.loads(file.with_name("seconds.json").read_text())
    return seconds, megabytes, evenhand.open_results(file.with_name(f"{method}.duckdb"))


def time_tree(table, results, most_queries):
    from scipy.spatial import cKDTree

    kinds = results.sql("select attribute, kind from attribute_profile where role = 'attribute'")
    columns = []
    for name, kind in kinds.to_numpy():
        if kind == "nominal":
            columns.append(pd.get_dummies(table[name]).to_numpy() / 2)
        else:
            centred = (table[name] - table[name].mean()).to_numpy()
            columns.append(centred[:, None] / abs(centred).mean())
    points, is_woman = np.hstack(columns), (table.sex == "Female").to_numpy()
    women = np.flatnonzero(is_woman)
    started = time.perf_counter()
    own, other = cKDTree(points[is_woman]), cKDTree(points[~is_woman])
    # Queries in the tree's own order are its fastest.
    asked = women[own.indices][:: len(women) // (most_queries or len(women))]
    built = time.perf_counter()
    own.query(points[asked], K + 1, p=1, workers=-1)
    distances, _ = other.query(points[asked], K, p=1, workers=-1)
    seconds = built - started + (time.perf_counter() - built) * len(women) / len(asked)
    for row, expected in zip(asked[:3], distances[:, -1] / len(kinds), strict=False):
        if not np.isclose(results.explain(row + 1).cases[0].neighbours[-1].distance, expected):
            raise SystemExit(f"The searches disagree on record {row + 1}")
    return seconds


def compare_exact(folder, case):
    table = load(folder, case)
    with tempfile.TemporaryDirectory() as scratch:
        seconds, megabytes, results = time_evenhand(table, "exact", scratch)
        tree = time_tree(table, results, MOST_QUERIES[case])
    print(f"{case}: exact {seconds:.1f} s, {megabytes:.0f} MB; ", end="")
    print(f"tree {tree:.1f} s; {tree / seconds:.1f}x")


def compare_window(folder, n):
    table = adult_like(folder, n)
    with tempfile.TemporaryDirectory() as scratch:
        seconds, megabytes, results = time_evenhand(table, "window", scratch)
        recall = results.table("situation_summary").search_recall[0]
        print(f"{n}: window {seconds:.1f} s, {megabytes:.0f} MB; neighbour recall {recall:.2f}")
        seconds, megabytes, exact = time_evenhand(table, "exact", scratch)
        found, true = (r.table("situation_tests").is_discriminated for r in (results, exact))
        hits = (found & true).sum()
        print(f"  exact {seconds:.1f} s, {megabytes:.0f} MB; labels: ", end="")
        print(f"precision {hits / found.sum():.2f}, recall {hits / true.sum():.2f}")


def main():
    cases = [*MOST_QUERIES, "window-250000", "window-1000000"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cases", nargs="+", choices=cases, default=cases)
    parser.add_argument("--search", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.search:
        search(options.folder, options.search)
        return
    for case in options.cases:
        if case in MOST_QUERIES:
            compare_exact(options.folder, case)
        else:
            compare_window(options.folder, int(case.partition("-")[2]))


if __name__ == "__main__":
    main()

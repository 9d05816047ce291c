"""Evenhand's neighbour searches beside scipy's cKDTree, on the same distance and cores.

    python benchmarks/situation_speed.py DATA_FOLDER [--cases adult 150000 census window-250000]

Evenhand's time and memory are those of a whole process, from the file to the stored summary. The
tree's time is only building and querying, scaled up from a sample of queries on the larger tables.
The two must agree on that sample's distances. The cases after the first two take minutes each.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from inputs import adult_like
from timing import EVENHAND, whole_process

import evenhand

K = 32
MOST_QUERIES = {"adult": None, "150000": 4000, "census": 1000}


def load(folder, case):
    if case == "census":
        return pd.read_parquet(folder / "census.parquet")
    return pd.read_csv(folder / "adult.csv") if case == "adult" else adult_like(int(case)).df()


def time_evenhand(table, method, scratch):
    table.to_parquet(Path(scratch, "table.parquet"))
    command = [*EVENHAND, "run", "table.parquet", "--protected=sex=Female"]
    command += ["--adverse=income=<=50K", f"--set=situation.search={method}"]
    command += ["--select=situation_summary attribute_profile", f"--database={method}.duckdb"]
    results = evenhand.open_results(Path(scratch, f"{method}.duckdb"))
    return *whole_process(command, scratch), results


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
    table = adult_like(n).df()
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
    parser.add_argument("--cases", nargs="+", choices=cases, default=cases[:2])
    options = parser.parse_args()
    for case in options.cases:
        if case in MOST_QUERIES:
            compare_exact(options.folder, case)
        else:
            compare_window(options.folder, int(case.partition("-")[2]))


if __name__ == "__main__":
    main()

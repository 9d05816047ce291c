"""Every job's speed and memory, beside its peer in the same run.

    python benchmarks/speed.py DATA_FOLDER [JOB ...]

Without a JOB it runs them all, which takes about half an hour on two cores.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
import pandas as pd
from inputs import QUESTION, adult_like, binary_taxonomy, shaped
from timing import EVENHAND, best_process, best_time

import evenhand
from evenhand.project import load_project

HERE = Path(__file__).resolve().parent
RUN = [*EVENHAND, "run", "--set", "missing=?"]
RUN += [text for key, value in QUESTION.items() for text in (f"--{key}", value)]

# The whole of a program that only lists the itemsets, with the faster algorithm named last.
PYFIM = """
import csv, sys, fim
file, min_rows, length, algorithm = sys.argv[1:]
rows = csv.reader(open(file))
kept = [i for i, name in enumerate(next(rows)) if name not in ("sex", "income")]
baskets = [[(i, row[i]) for i in kept if row[i] != "?"] for row in rows]
getattr(fim, algorithm)(baskets, supp=-int(min_rows), zmax=int(length))
"""


def compare(label, ours, theirs, peer):
    print(f"{label}: {ours[0]:.2f} s, {ours[1]:,.0f} MB; ", end="")
    print(f"{peer} {theirs[0]:.2f} s, {theirs[1]:,.0f} MB; {ours[0] / theirs[0]:.2f} of its time")


def start(data, folder):
    imports = best_process([sys.executable, "-c", "import duckdb, sqlglot, pandas"], folder)
    for command in (["--help"], ["demo", "credit"]):
        compare(" ".join(command), best_process([*EVENHAND, *command], folder), imports, "imports")


def itemsets(data, folder):
    adult_like(400_000, data / "adult_binned.csv").to_csv(str(folder / "adult_like.csv"))
    duckdb.read_parquet(str(data / "census_binned.parquet")).to_csv(str(folder / "census.csv"))
    for file, min_rows, length in (("adult_like.csv", 400, 99), ("census.csv", 300, 3)):
        names = pd.read_csv(folder / file, nrows=0).columns.drop(["sex", "income"])
        settings = [f"attributes.{name}.kind=nominal" for name in names]
        settings += [f"rules.min_support={min_rows}", f"rules.max_length={length}"]
        flags = ["--select", "rules", *(f"--set={setting}" for setting in settings)]
        theirs = min(
            best_process([sys.executable, "-c", PYFIM, file, min_rows, length, algorithm], folder)
            for algorithm in ("fpgrowth", "eclat")
        )
        compare(f"rules on {file}", best_process([*RUN, file, *flags], folder), theirs, "pyfim")


def findings(data, folder):
    for_rules = load_project().ancestors({"rules"})
    adult_like(1_000_000).to_parquet(str(folder / "adult_like.parquet"))
    for file in (data / "adult.csv", data / "census.parquet", folder / "adult_like.parquet"):
        seconds = evenhand.audit(file, missing="?", select="findings", **QUESTION).seconds
        own = sum(s for name, s in seconds.items() if name not in for_rules)
        rules = sum(seconds.values()) - own
        print(f"{file.name}: findings {own:.2f} s; up to rules {rules:.2f} s; {own / rules:.2f}")


def scale(data, folder):
    times = []
    for n_rows in (1_000_000, 10_000_000):
        adult_like(n_rows).to_parquet(str(folder / "rows.parquet"))
        times.append(best_process([*RUN, "rows.parquet", "--select", "findings"], folder))
    compare("findings of 10,000,000 rows", times[1], times[0], "1,000,000 rows")


def shapes(data, folder):
    """Everything but situation testing, on tables that nothing was tuned to."""
    binary_taxonomy(1024).to_csv(str(folder / "levels.csv"))
    deep = {"attributes.a0.taxonomy": str(folder / "levels.csv")}
    cases = {
        "small: 500 rows": (shaped(500, 8, 4), {}),
        "wide: 100 columns, 50,000 rows": (shaped(50_000, 100, 5), {}),
        "skewed: 12 columns, 500,000 rows": (shaped(500_000, 12, 30, skew=4), {}),
        "5,000 values a column, 500,000 rows": (shaped(500_000, 6, 5000, skew=2), {}),
        "99 comparisons, 200,000 rows": (shaped(200_000, 8, 6, n_groups=100), {"protected": "sex"}),
        "a taxonomy of 10 levels, 200,000 rows": (shaped(200_000, 4, 1024, skew=3), deep),
    }
    for name, (rows, own) in cases.items():
        rows.to_csv(str(folder / "rows.csv"))
        settings = {**QUESTION, "situation": "false", **own}
        flags = [f"--{k}={v}" if k in QUESTION else f"--set={k}={v}" for k, v in settings.items()]
        seconds, peak = best_process([*EVENHAND, "run", "rows.csv", *flags], folder)
        frame = rows.df()
        in_python, _ = best_time(lambda: evenhand.audit(frame, **settings), 3)  # noqa: B023
        print(f"{name}: command {seconds:.1f} s, {peak:,.0f} MB; Python {in_python:.1f} s")


JOBS = {job.__name__: job for job in (start, itemsets, findings, scale, shapes)}
# The jobs that have a script of their own, with its arguments.
SCRIPTS = {
    "features": "features.py",
    "rules": "rules_speed.py DATA",
    "situation": "situation_speed.py DATA",
    "tariffs": "matching_speed.py schedule DATA/tariffs/hts_2025.xlsx",
    "matching": "matching_speed.py scale",
    "compliance": "compliance_speed.py",
    "refresh": "warehouse_speed.py",
    "spark": "spark_speed.py DATA",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(JOBS | SCRIPTS))
    options = parser.parse_args()
    for name in options.jobs or [*JOBS, *SCRIPTS]:
        print(f"\n## {name}", flush=True)
        if name in JOBS:
            with tempfile.TemporaryDirectory() as folder:
                JOBS[name](options.folder.resolve(), Path(folder))
        else:
            script, *words = SCRIPTS[name].split()
            arguments = [word.replace("DATA", str(options.folder)) for word in words]
            subprocess.run([sys.executable, HERE / script, *arguments], check=True)


if __name__ == "__main__":
    main()

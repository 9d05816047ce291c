"""Each feature on a small and a large table, as a whole command and from Python.

    python benchmarks/features.py [--rows 1000 100000]

A command reads a CSV file and stores its results. Python starts from a DataFrame, in a process that
has audited before.
"""

import argparse
import tempfile
from contextlib import chdir
from pathlib import Path

import yaml
from inputs import adult_like
from timing import EVENHAND, best_process, best_time

import evenhand

SETTINGS = {"groups": {"women": "sex=Female"}, "adverse": "income=<=50K", "missing": "?"}
SETTINGS |= {"controls": ["occupation", "education", "age"]}
SELECTIONS = {
    "groups": "group_summary",
    "regulators' tables": "selection_rates",
    "controls": "adjusted_gaps",
    "rules": "rules",
    "findings": "findings",
    "proxies and redlining": "redlining",
    "situation testing": "situation",
}


def audits(frame):
    for name, select in SELECTIONS.items():
        command = ["run", "--select", select]
        yield name, command, lambda select=select: evenhand.audit(frame, **SETTINGS, select=select)


def repairs(frame):
    for method in ("reweigh", "direct-2"):

        def repair(method=method):
            Path("copy.csv").unlink(missing_ok=True)
            evenhand.repair(frame, **SETTINGS, method=method, output="copy.csv")

        yield f"repair: {method}", ["repair", "--method", method, "-o", "repaired.csv"], repair


def readings():
    database = ["--database", "stored.duckdb"]
    results = evenhand.audit(config="audit.yml", database=database[1], situation=False)
    yield "report", ["report", *database], results.report
    yield "export", ["export", "tables", *database], lambda: results.export("tables")
    yield "explain a finding", ["explain", "F1", *database], lambda: str(results.explain("F1"))


def measure(n_rows):
    rows = adult_like(n_rows)
    rows.to_csv("rows.csv")
    Path("audit.yml").write_text(yaml.safe_dump({"source": "rows.csv", **SETTINGS}))
    frame = rows.df()
    for name, command, call in (*audits(frame), *repairs(frame), *readings()):
        seconds, peak = best_process([*EVENHAND, *command], ".", patience=4)
        in_python, _ = best_time(call, 3, patience=3)
        print(f"{name} | {n_rows:,} | {seconds:.1f} | {peak:,.0f} | {in_python:.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[1_000, 100_000])
    print("feature | rows | command, s | peak MB | Python, s")
    for size in parser.parse_args().rows:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            measure(size)

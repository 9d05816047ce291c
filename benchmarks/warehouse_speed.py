"""A refresh beside a full run, and the memory that a large PostgreSQL table takes.

    python benchmarks/warehouse_speed.py [--rows 1000000] [--postgres URL]

With --postgres, the rows are put in a new table there, which is dropped afterwards.
"""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from inputs import adult_like
from timing import EVENHAND, whole_process

TABLE = "evenhand_benchmark"
RUN = [*EVENHAND, "run", "--protected", "sex=Female"]
RUN += ["--adverse", "income=<=50K", "--set", "missing=?", "--set", "situation=false"]


def refresh(n_rows, folder):
    adult_like(n_rows).to_csv(str(folder / "rows.csv"))
    runs = {"full run": [], "unchanged": [], "new alpha": ["--set", "rules.alpha=1.5"]}
    for name, flags in runs.items():
        seconds, peak = whole_process([*RUN, "rows.csv", *flags], folder)
        print(f"{name}: {seconds:.2f} s, {peak:,.0f} MB")


def from_postgres(n_rows, url, folder):
    from adbc_driver_postgresql import dbapi

    with ExitStack() as stack:
        cursor = stack.enter_context(dbapi.connect(url, autocommit=True)).cursor()
        stack.callback(cursor.close)
        cursor.adbc_ingest(TABLE, adult_like(n_rows).to_arrow_reader())
        stack.callback(cursor.execute, f"drop table {TABLE}")
        source = ["--set", f"source.url={url}", "--set", f"source.table={TABLE}"]
        seconds, peak = whole_process([*RUN, *source], folder)
        print(f"{n_rows:,} rows from PostgreSQL: {seconds:.1f} s, {peak:,.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--postgres")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        if arguments.postgres:
            from_postgres(arguments.rows, arguments.postgres, Path(home))
        else:
            refresh(arguments.rows, Path(home))

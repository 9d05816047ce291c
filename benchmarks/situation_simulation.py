"""How many records situation testing labels when groups are shuffled, beside how many it expects.

python benchmarks/situation_simulation.py DATA_FOLDER [--runs 40]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
from findings_simulation import load

import evenhand

TABLES = ["german", "adult", "compas", "salaries"]
LABELS = {"default": 0.95, "textbook": None}
MOST_ROWS = 5000


def summary(folder, name, confidence, seed):
    """With a seed, the groups are shuffled."""
    table = load(folder, name)
    table = table.sample(min(len(table), MOST_ROWS), random_state=0)
    if seed is not None:
        table = table.assign(protected=np.random.default_rng(seed).permutation(table.protected))
    results = evenhand.audit(
        table,
        protected="protected=true",
        adverse="adverse=true",
        situation={"confidence": confidence},
        select="situation_summary",
        threads=1,
    )
    (row,) = results.table("situation_summary").iloc
    return {
        "labelled": row.n_discriminated / row.n_adverse,
        "expected": row.expected_by_chance / row.n_adverse,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--runs", type=int, default=40)
    options = parser.parse_args()
    print("Shares of the protected records with the adverse decision.")
    print(
        "table | label | real: labelled | expected | shuffled: labelled | expected | most labelled"
    )
    with ProcessPoolExecutor() as pool:
        for name in TABLES:
            for label, confidence in LABELS.items():
                seeds = [None, *range(options.runs)]
                jobs = [pool.submit(summary, options.folder, name, confidence, s) for s in seeds]
                runs = pd.DataFrame(job.result() for job in jobs)
                shares = [*runs.iloc[0], *runs[1:].mean(), runs.labelled[1:].max()]
                print(name, label, *(f"{share:.1%}" for share in shares), sep=" | ", flush=True)


if __name__ == "__main__":
    main()

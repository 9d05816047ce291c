"""Evenhand's miner beside pyfim and DivExplorer, in one run.

    python benchmarks/rules_speed.py DATA_FOLDER [--only adult]

Each tool starts from a table in memory, and all must find the same number of contexts. pyfim only
lists itemsets, and gets the faster of its two algorithms. DivExplorer's public call has no length
limit, so its own miner is given one.
"""

import argparse
import signal
import sys
import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pandas as pd
from timing import EVENHAND, best_time, whole_process

# file, minimum rows, length
CASES = [
    ("german_credit_binned.csv", 20, None),
    ("adult_binned.csv", 50, 3),
    ("adult_binned.csv", 50, None),
    ("adult_binned.csv", 20, None),
    ("census_binned.parquet", 300, 2),
    ("census_binned.parquet", 300, 3),
]
COUNTING = ("packed_records", "empty_context", "context_search")


def load(file):
    """The table, its protected group, its adverse decision, and its attributes."""
    is_csv = file.suffix == ".csv"
    table = pd.read_csv(file, dtype=str) if is_csv else pd.read_parquet(file).astype(str)
    question = [("sex", "Female"), ("income", "<=50K")]
    if "class" in table:
        question = [("foreign_worker", "yes"), ("class", "bad")]
    return table.mask(table == "?"), *question, [c for c in table if c not in dict(question)]


def time_evenhand(file, min_rows, length):
    import evenhand

    table, group, decision, attributes = load(file)
    counting = []

    def work():
        results = evenhand.audit(
            table,
            protected="=".join(group),
            adverse="=".join(decision),
            attributes={name: {"kind": "nominal"} for name in attributes},
            rules={"min_support": min_rows, "max_length": length},
            select="rules",
        )
        counting.append(sum(results.seconds[model] for model in COUNTING))
        return results.fetch("select n_contexts from search_summary")[1][0][0]

    seconds, n_contexts = best_time(work, 9)
    return min(counting), seconds, n_contexts


def time_pyfim(file, min_rows, length):
    import fim

    table, _, _, attributes = load(file)
    baskets = [
        [f"{name}={value}" for name, value in zip(attributes, row, strict=True) if pd.notna(value)]
        for row in table[attributes].to_numpy()
    ]
    options = {"supp": -min_rows} | ({"zmax": length} if length else {})
    miners = (fim.fpgrowth, fim.eclat)
    return min(best_time(lambda mine=mine: len(mine(baskets, **options)), 9) for mine in miners)


def time_divexplorer(file, min_rows, length, repeats=2):
    from divexplorer import divexplorer

    table, (group, protected), (decision, adverse), attributes = load(file)
    # One outcome, the protected rows' decision, is half of what a rule needs.
    outcome = (table[decision] == adverse).astype(int).where(table[group] == protected)
    explorer = divexplorer.DivergenceExplorer(table[attributes].assign(outcome=outcome))
    support = (min_rows - 0.5) / len(table)
    with patch.object(divexplorer, "fpgrowth_cm", partial(divexplorer.fpgrowth_cm, max_len=length)):
        return best_time(
            lambda: len(explorer.get_pattern_divergence(support, ["outcome"])) - 1, repeats
        )


def give_up(signal_number, frame):
    raise TimeoutError


def time_divexplorer_patiently(case, patience, n_contexts):
    """Its time, and a > if it was stopped there."""
    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(patience)
    try:
        return *time_divexplorer(*case), ""
    except TimeoutError:
        return patience, n_contexts, ">"
    finally:
        signal.alarm(0)


def compare_processes(folder):
    file = (folder / "adult_binned.csv").resolve()
    ours = [*EVENHAND, "run", file, "--protected", "sex=Female"]
    ours += ["--adverse", "income=<=50K", "--set", "missing=?", "--set", "situation=false"]
    ours += ["--set", "rules.min_support=50", "--set", "rules.max_length=null"]
    theirs = [sys.executable, Path(__file__).resolve(), folder.resolve(), "--divexplorer-only"]
    print("Whole process on adult_binned, 50 rows, any length:")
    for name, command in (("Evenhand, with findings", ours), ("DivExplorer", theirs)):
        with tempfile.TemporaryDirectory() as scratch:
            print("  {}: {:.2f} s, {:.0f} MB".format(name, *whole_process(command, scratch)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="the cases whose file starts with this")
    parser.add_argument("--divexplorer-only", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.divexplorer_only:
        time_divexplorer(options.folder / "adult_binned.csv", 50, None, repeats=1)
        return
    if "adult_binned".startswith(options.only):
        compare_processes(options.folder)
    print(
        "data, rows, length | contexts | counting | pyfim | ratio | to rules | DivExplorer | gain"
    )
    for name, min_rows, length in (case for case in CASES if case[0].startswith(options.only)):
        case = options.folder / name, min_rows, length
        counting, to_rules, n_contexts = time_evenhand(*case)
        pyfim, n_pyfim = time_pyfim(*case)
        patience = max(30, round(11 * to_rules))
        divexplorer, n_divexplorer, over = time_divexplorer_patiently(case, patience, n_contexts)
        if not n_contexts == n_pyfim == n_divexplorer:
            raise SystemExit(f"The tools disagree: {n_contexts}, {n_pyfim}, {n_divexplorer}")
        print(
            f"{Path(name).stem}, {min_rows}, {length or 'any'} | {n_contexts:,} | {counting:.2f} | "
            f"{pyfim:.2f} | {counting / pyfim:.1f} | {to_rules:.2f} | "
            f"{over}{divexplorer:.1f} | {over}{divexplorer / to_rules:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()

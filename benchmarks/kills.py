"""Kill runs at random moments, and check after each that the results are those of one whole run.

python benchmarks/kills.py [KILLS]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from timing import EVENHAND

import evenhand
from evenhand.resources import HISTORY, ROOT

SOURCE = ROOT / "seeds" / "demo" / "german_credit.csv"


def start(age: int, folder: Path) -> subprocess.Popen[bytes]:
    flags = ["--protected", f"age <= {age}", "--adverse", "class=bad"]
    command = [*EVENHAND, "run", str(SOURCE), *flags]
    environment = os.environ | {"TMPDIR": str(folder / "scratch")}
    quiet = subprocess.DEVNULL
    return subprocess.Popen(command, cwd=folder, env=environment, stdout=quiet, stderr=quiet)


def contents(folder: Path) -> dict[str, object]:
    results = evenhand.open_results(folder / "evenhand.duckdb")
    with results.reading() as engine:
        names = [name for name in engine.result_names() if name not in HISTORY]
        return {name: engine.fetch(f"select sum(hash(t)) from {name} as t")[1] for name in names}


def main(n_kills: int, folder: Path) -> None:
    (folder / "scratch").mkdir()
    expected, seconds = {}, 0.0
    for age in (30, 25):
        started = time.perf_counter()
        assert start(age, folder).wait() == 0
        seconds, expected[age] = time.perf_counter() - started, contents(folder)
    stored, outcomes, dice = 25, Counter[str](), random.Random(0)
    while outcomes["before the swap"] + outcomes["after the swap"] < n_kills:
        process = start(55 - stored, folder)
        # Every other kill aims at the swap, which starts when the write-ahead log appears.
        if dice.random() < 0.5:
            time.sleep(dice.uniform(0, seconds))
        else:
            while process.poll() is None and not list(folder.glob("*.wal")):
                time.sleep(0.001)
            time.sleep(dice.uniform(0, 0.1))
        process.kill()
        was_killed, found = process.wait() != 0, contents(folder)
        assert found in expected.values(), "the results are those of neither run"
        is_swapped = found != expected[stored]
        stored = 55 - stored if is_swapped else stored
        moment = f"{'after' if is_swapped else 'before'} the swap"
        outcomes[moment if was_killed else "too late"] += 1
    assert start(55 - stored, folder).wait() == 0
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    print(f"Whole after every kill: {dict(outcomes)}.")
    print(f"Left after the next run: {sorted(p.name for p in folder.rglob('*'))}, {size:,} bytes.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        main(int(sys.argv[1]) if sys.argv[1:] else 50, Path(home))

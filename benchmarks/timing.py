"""Timing helpers for the benchmarks."""

import subprocess
import sys
import time
from pathlib import Path

EVENHAND = [sys.executable, "-m", "evenhand"]


def best_time(work, repeats, patience=10):
    """The least wall time of a few calls, and the last call's result. Slow work runs once."""
    times = []
    while len(times) < repeats and sum(times) < patience:
        started = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - started)
    return min(times), result


# A process starts with its parent's peak memory, so a small one stands between us and the command.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
done = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
if done.returncode:
    sys.exit(done.stderr)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def whole_process(command, folder):
    """A command's wall time in seconds and, on Linux, its peak memory in MB."""
    output = subprocess.check_output(
        [sys.executable, "-c", _MEASURE, *map(str, command)], cwd=folder
    )
    seconds, peak = map(float, output.split())
    return seconds, peak / 1024


def best_process(command, folder, patience=10):
    """The same for the fastest of a few runs, each without the results of the one before."""
    runs = []
    while len(runs) < 5 and sum(seconds for seconds, _ in runs) < patience:
        for file in [*Path(folder).glob("evenhand*.duckdb"), *Path(folder).glob("repaired.*")]:
            file.unlink()
        runs.append(whole_process(command, folder))
    return min(runs)

"""Timing helpers for the benchmarks."""

import subprocess
import sys
import time


def best_time(work, repeats):
    """The least wall time of a few calls, and the last call's result. Slow work runs once."""
    times = []
    while len(times) < repeats and sum(times) < 20:
        started = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - started)
    return min(times), result


# A process starts with its parent's peak memory, so a small one stands between us and the command.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def whole_process(command, folder):
    """A command's wall time in seconds and, on Linux, its peak memory in MB."""
    started = time.perf_counter()
    peak = subprocess.check_output([sys.executable, "-c", _MEASURE, *map(str, command)], cwd=folder)
    return time.perf_counter() - started, int(peak) / 1024

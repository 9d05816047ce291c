"""Timing helpers for the benchmarks."""

import os
import subprocess
import time


def best_time(work, repeats):
    """The least wall time of a few calls, and the last call's result. Slow work runs once."""
    times = []
    while len(times) < repeats and sum(times) < 20:
        started = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - started)
    return min(times), result


def whole_process(command, folder):
    """A command's wall time in seconds and its peak memory in MB."""
    started = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(list(map(str, command)), cwd=folder, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - started, usage.ru_maxrss / 1024

"""Large and wide sources, and input past each limit, under a cap on memory and time.

    python benchmarks/input_limits.py DATA_FOLDER [NAME ...]

Each case is one `evenhand run`, which is killed at 2 GB of memory or after 120 seconds. Linux only.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from timing import EVENHAND

FOLDER = Path(__file__).resolve().parent
MEMORY, SECONDS = 2 * 2**30, 120
ASK = ["--protected", "sex=Female", "--adverse", "income=<=50K"]
RULES = [*ASK, "--set", "missing=?", "--select", "findings"]
PAIRS = ["--protected", "sex=Female", "--set", "matching={rate: rate, attributes: kind}"]


def write(code):
    """Another process writes the file, since a child starts with its parent's peak memory."""
    script = f"import sys; sys.path.append({str(FOLDER)!r}); import duckdb, inputs; {code}"
    subprocess.run([sys.executable, "-c", script], check=True, stdout=subprocess.DEVNULL)


def adults(data, n, form):
    write(f"inputs.adult_like({n}, {str(data / 'adult.csv')!r}).write_{form}('adults.{form}')")
    return f"adults.{form}"


def people(n, *columns):
    sex, income = "if(i % 2 = 0, 'Female', 'Male')", "if(hash(i) % 3 = 0, '<=50K', '>50K')"
    selected = ", ".join([f"{sex} as sex", f"{income} as income", *columns])
    query = f"select {selected} from range({n}) as numbers(i)"
    write(f"duckdb.sql({query!r}).write_csv('people.csv')")
    return "people.csv"


def coins(n):
    return [f"hash(i * 1009 + {k}) % 2 as x{k}" for k in range(n)]


def deep_taxonomy():
    lines = ["child,parent", *(f"c{i},c{i + 1}" for i in range(10_000))]
    Path("deep.csv").write_text("\n".join(lines))
    return [people(100, "'c' || i % 3 as job"), "--set", "attributes.job.taxonomy=deep.csv"]


def large_workbook():
    with (
        zipfile.ZipFile("large.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("xl/worksheets/sheet1.xml", "w", force_zip64=True) as sheet,
    ):
        for _ in range(1001):
            sheet.write(b" " * 10**6)
    return "large.xlsx"


def cases(data):
    """By name, a function that writes the files and gives the arguments."""
    return {
        "communities": lambda: [
            data / "communities.csv",
            *("--protected", "racepctblack > 0.2", "--adverse", "ViolentCrimesPerPop > 0.3"),
        ],
        "hmda": lambda: [
            data / "hmda_2024.csv",
            *("--protected", "derived_race", "--adverse", "action_taken=3"),
        ],
        "csv-1m": lambda: [adults(data, 10**6, "csv"), *RULES],
        "parquet-10m": lambda: [adults(data, 10**7, "parquet"), *RULES],
        "values-1m": lambda: [
            people(10**6, "'v' || i as code"),
            *RULES,
            *("--set", "use=code"),
        ],
        "attributes-500": lambda: [people(500, *coins(500)), *RULES],
        "past-attributes": lambda: [people(1000, *coins(501)), *ASK],
        "past-columns": lambda: [people(1000, *coins(1001)), *ASK],
        "past-comparisons": lambda: [people(10**6, "i as person"), *ASK, "--protected", "person"],
        "past-contexts": lambda: [
            people(5000, *coins(60)),
            *ASK,
            *("--set", "rules.max_length=null", "--memory", "1GB"),
        ],
        "past-pairs": lambda: [people(10**5, "i % 7 as rate", "i % 3 as kind"), *PAIRS],
        "past-depth": lambda: [*deep_taxonomy(), *ASK],
        "past-condition": lambda: [people(100), *ASK, "--set", f"where={'true or ' * 2501}true"],
        "past-row": lambda: [people(2, "repeat('x', 3000000) as note"), *ASK],
        "past-workbook": lambda: [large_workbook(), *ASK],
    }


def measure(arguments):
    command = [*EVENHAND, "run", *map(str, arguments)]
    started = time.perf_counter()
    with Path("errors.txt").open("w") as errors:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        n_pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
        if n_pages * os.sysconf("SC_PAGE_SIZE") > MEMORY or time.perf_counter() - started > SECONDS:
            os.kill(process.pid, signal.SIGKILL)
        time.sleep(0.02)
    status, usage = os.waitstatus_to_exitcode(ended[1]), ended[2]
    message = Path("errors.txt").read_text().partition("\n")[0][:110]
    outcome = "stopped at a cap" if status < 0 else message if status else "done"
    times = f"{time.perf_counter() - started:5.1f} s, {usage.ru_utime + usage.ru_stime:5.1f} s CPU"
    return f"{times}, {usage.ru_maxrss / 1024:5.0f} MB, status {status}: {outcome}"


if __name__ == "__main__":
    everything = cases(Path(sys.argv[1]).resolve())
    for name in sys.argv[2:] or everything:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            print(f"{name:17} {measure(everything[name]())}", flush=True)

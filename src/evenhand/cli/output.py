"""Printing: results on stdout, progress and messages on stderr."""

import csv
import json
import math
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from enum import StrEnum
from typing import Any

from evenhand.wording import FORMULA, plain

Rows = Sequence[Sequence[Any]]

_LONGEST_RULE = 60  # under a heading; a longer one would wrap


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def tell(message: str) -> None:
    print("\n".join(map(plain, message.split("\n"))), file=sys.stderr)


def show(renderable: Any) -> None:
    from rich.console import Console

    Console(highlight=False).print(renderable)


def print_json(value: Any) -> None:
    def convert(other: Any) -> Any:
        return float(other) if isinstance(other, Decimal) else str(other)

    print(json.dumps(value, indent=2, ensure_ascii=False, default=convert))


def print_rows(names: Sequence[str], rows: Rows, form: Format) -> None:
    if form == Format.json:
        print_json([dict(zip(names, map(_finite, row), strict=True)) for row in rows])
    elif form == Format.csv:
        lines = ([_inert(value) for value in row] for row in [names, *rows])
        csv.writer(sys.stdout, lineterminator="\n").writerows(lines)
    else:
        _print_table(names, rows)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}")
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("reading the source", total=1)
        yield lambda name, share: bar.update(task, description=name, completed=share * 0.99)


def _print_table(names: Sequence[str], rows: Rows) -> None:
    """Columns are never cut. Rows too wide for a terminal are printed one value to a line."""
    from shutil import get_terminal_size

    cells = [[plain(name) for name in names], *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    if rows and sys.stdout.isatty() and sum(widths) + 2 * len(widths) > get_terminal_size().columns:
        width = max(map(len, cells[0]))
        records = (zip(cells[0], row, strict=True) for row in cells[1:])
        print("\n\n".join("\n".join(f"{n:>{width}}  {v}" for n, v in record) for record in records))
        return
    is_text = [any(isinstance(row[i], str) for row in rows) for i in range(len(names))]
    rules = ["-" * min(width, _LONGEST_RULE) for width in widths]
    for row in [cells[0], rules, *cells[1:]]:
        padded = zip(row, widths, is_text, strict=True)
        print("  ".join(c.ljust(w) if left else c.rjust(w) for c, w, left in padded).rstrip())


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.1f}" if 1000 <= abs(value) < 1e15 else f"{value:.4g}"
    return "" if value is None else plain(str(value))


def _inert(value: Any) -> Any:
    """A spreadsheet would run text that starts like a formula, so that gets a leading quote."""
    return f"'{value}" if isinstance(value, str) and re.match(FORMULA, value) else value


def _finite(value: Any) -> Any:
    return None if isinstance(value, float) and not math.isfinite(value) else value

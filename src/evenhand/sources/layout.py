"""Find the table in a CSV file or a sheet: below any title, and above any totals."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_high

from evenhand.engines.duckdb_readers import Reader
from evenhand.engines.duckdb_text import count_value, drop_last_row, ends_in_sum, last_row
from evenhand.errors import DataError
from evenhand.settings.columns import fold
from evenhand.settings.schema import Source
from evenhand.wording import plain

N_SAMPLED = 1000  # lines that are enough to tell a table's shape

_NUMERAL = re.compile(r"[-+$€£(]*\d[\d.,]*[%)]?")
_NO_NAME = re.compile(r"\W*|n\W?a\W?|nan|null|none|unknown|missing")
_TOTAL = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    first_line: int
    last_line: int
    cells: Sequence[str]

    @property
    def n_filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)

    @property
    def extent(self) -> int:
        """The place of the last cell that holds something, from 1."""
        return next((i for i in range(len(self.cells), 0, -1) if self.cells[i - 1].strip()), 0)


@dataclass(frozen=True)
class Header:
    names: list[str]
    n_lines: int  # before the first row of data


def find_header(sample: Sequence[Row], source: Source, label: str) -> Header:
    """`sample` starts at `header_row`, if that is set."""
    rows = [row for row in sample if row.extent]
    if not rows:
        start = f" from line {source.header_row} on" if source.header_row else ""
        raise DataError(f"{label} is empty{start}.\nA table needs a header and at least one row.")
    n_titles = 0 if source.header_row else _count_titles(rows, source)
    first, *below = rows[n_titles:]
    if not source.columns:
        width = min(len(first.cells), max(row.extent for row in [first, *below]))
        return Header(list(first.cells[:width]), first.last_line)
    is_named = _folded(first) == [fold(name) for name in source.columns]
    is_header = is_named or _is_header(first, below, bool(source.header_row))
    n_lines = first.last_line if is_header else first.first_line - 1
    if (n_titles or is_header) and not (is_named or source.header_row):
        warn(f"{label} was read from line {n_lines + 1}: what is above looks like a heading.")
    return Header(source.columns, n_lines)


def drop_totals(reader: Reader, label: str, n_before: int) -> None:
    """A last row such as `Total,,,1250` is no record, and would pass for one with a high score.

    Total is also a firm and Sum a surname, so the word alone isn't enough.
    """
    cells = last_row(reader) if reader.n_rows > n_before else ()
    filled = [(i, cell) for i, cell in enumerate(cells, 1) if cell and cell.strip()]
    if not filled or not _TOTAL.fullmatch(filled[0][1].strip()):
        return
    is_figures = not any(character.isalpha() for _, cell in filled[1:] for character in cell)
    is_bare = is_figures and 2 * len(filled) <= len(cells)
    if count_value(reader, *filled[0]) == 1 and (
        is_bare or any(ends_in_sum(reader, i, n_before) for i, _ in filled[1:])
    ):
        drop_last_row(reader)
        warn(f"The last row of {label} holds totals, so it was left out.")
    elif is_figures:
        warn(
            f"The last row of {label} starts with '{filled[0][1].strip()}', and was kept. "
            "If it holds totals, remove it and any subtotals."
        )


def warn(message: str) -> None:
    logging.getLogger("evenhand").warning(plain(message))


def _count_titles(rows: Sequence[Row], source: Source) -> int:
    """A title, or a row that groups the column names, fills few of the table's columns."""
    extent = median_high(row.extent for row in rows)
    n_filled = median_high(row.n_filled for row in rows)

    def is_title(i: int) -> bool:
        row, following = rows[i : i + 2]
        if source.columns:  # this may be a row of data, however little it holds
            return row.n_filled <= 2 and 2 * len(row.cells) <= len(source.columns)
        if row.n_filled == 1:
            return row.extent < max(extent, following.extent) or n_filled > 2
        is_sparse = (row.n_filled == 2 and row.extent < extent) or 2 * row.n_filled <= n_filled
        # A header may leave columns unnamed, but then data follows it.
        return is_sparse and not (len(row.cells) >= extent and _is_data(following, rows[i + 2 :]))

    last = len(rows) - 1
    return next((i for i in range(last) if not is_title(i)), 0 if source.columns else last)


def _is_data(row: Row, below: Sequence[Row]) -> bool:
    """Whether some word of the row recurs in its column, as no column's name does."""
    return any(cell in held and not _NUMERAL.fullmatch(cell) for cell, held in _columns(row, below))


def _is_header(row: Row, below: Sequence[Row], is_expected: bool) -> bool:
    """Whether `columns` replaces this row, or this is the first row of data."""
    columns = _columns(row, below)
    if any(cell in held or _NUMERAL.fullmatch(cell) for cell, held in columns):
        return False
    return is_expected or any(
        held and all(map(_NUMERAL.fullmatch, held)) and not _NO_NAME.fullmatch(cell)
        for cell, held in columns
    )


def _columns(row: Row, below: Sequence[Row]) -> list[tuple[str, set[str]]]:
    """Each of the row's cells, with the values below it. Repeats of a header would match it."""
    cells = _folded(row)
    others = [other for other in map(_folded, below) if other != cells]
    return [
        (cell, {other[i] for other in others if i < len(other)} - {""})
        for i, cell in enumerate(cells)
    ]


def _folded(row: Row) -> list[str]:
    return [fold(cell) for cell in row.cells[: row.extent]]

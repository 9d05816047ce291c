"""CSV files: their header and delimiter, and their rows as plain text for the engine to parse."""

import csv
import gzip
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TextIO

from evenhand.errors import DataError, SettingsError
from evenhand.settings.schema import Source

_DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Header:
    names: list[str]
    delimiter: str
    n_lines: int  # before the first row of data


def read_header(path: Path, source: Source) -> Header:
    """The delimiter, unless it is set, is the one that splits the header into most fields."""
    with _open_text(path, source.encoding) as text:
        lines = list(islice(text, source.header_row - 1, source.header_row + 999))
        n_blank = next((i for i, line in enumerate(lines) if line.strip()), None)
        if n_blank is None:
            raise DataError(f"{path} is empty.\nAn audit needs a header and at least one row.")
        readers = {
            delimiter: csv.reader(lines[n_blank:], delimiter=delimiter, skipinitialspace=True)
            for delimiter in source.delimiter or _DELIMITERS
        }
        readings = [
            (next(rows), rows.line_num, next(filter(None, rows), []), delimiter)
            for delimiter, rows in readers.items()
        ]
    names, n_lines, below, delimiter = max(readings, key=lambda r: (len(r[0]), len(r[2])))
    n_above = source.header_row - 1 + n_blank
    if source.columns:
        return Header(source.columns, delimiter, n_above)
    if any(below[len(names) :]) or 2 * sum(map(bool, names)) < sum(map(bool, below)):
        raise DataError(
            f"Line {n_above + 1} of {path} has fewer fields than the row below it.\n"
            "If it is a title, give the header's line, as in "
            f"--set source.header_row={n_above + n_lines + 1}."
        )
    return Header(names, delimiter, n_above + n_lines)


@contextmanager
def open_rows(path: Path, header: Header, encoding: str = "utf-8") -> Iterator[TextIO]:
    """The text after the header, with every kind of line end as a newline."""
    with _open_text(path, encoding) as text:
        for _ in range(header.n_lines):
            text.readline()
        yield text


def copy_rows(path: Path, header: Header, encoding: str, target: Path) -> None:
    """The engine gets only the rows, since it counts the lines of an odd header in its own way."""
    with (
        open_rows(path, header, encoding) as text,
        target.open("w", encoding="utf-8", newline="") as copy,
    ):
        shutil.copyfileobj(text, copy, 2**20)


def refuse_swallowed_rows(
    values: Iterable[tuple[int, int, str]], header: Header, label: str
) -> None:
    """Two stray quotes make one value of the rows between them, whose lines keep their shape.

    `values` are the row, column and text of values that span lines.
    """
    n_fields = len(header.names)
    for row, column, value in values:
        shape = [line.count(header.delimiter) for line in value.split("\n")]
        of_rows = [n_fields - column, *[n_fields - 1] * (len(shape) - 2), column - 1]
        if shape == of_rows and sum(shape) >= 5:
            raise DataError(
                f"A quote in '{header.names[column - 1]}' runs on over {len(shape):,} lines that "
                f"look like rows ({label}, row {row:,}).\nRemove the stray quote, or if that is "
                "one value, --set source.line_breaks=true."
            )


@contextmanager
def _open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    codec = "utf-8-sig" if encoding.lower() in ("utf-8", "utf8") else encoding
    try:
        with opener(path, "rt", encoding=codec) as text:
            yield text
    except UnicodeError:
        raise DataError(
            f"{path} isn't {encoding} text.\n"
            "Save it as UTF-8 CSV, or name its encoding, as in --set source.encoding=cp1252."
        ) from None
    except LookupError:
        raise SettingsError(
            f"There is no encoding '{encoding}' (source.encoding).\nTry utf-8, cp1252 or utf-16."
        ) from None
    except (gzip.BadGzipFile, EOFError, csv.Error) as error:
        raise DataError(f"Can't read {path}: {error}.\nCheck the file, or save it again.") from None

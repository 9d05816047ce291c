"""The header and delimiter of a CSV file. The engine reads the rows."""

import csv
import gzip
from collections.abc import Iterator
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
    n_lines: int  # to skip before the first row of data


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig" if is_utf8(encoding) else encoding) as text:
            yield text
    except UnicodeError:
        raise not_text(path, encoding) from None
    except LookupError:
        raise SettingsError(
            f"There is no encoding '{encoding}' (source.encoding).\nTry utf-8, cp1252 or utf-16."
        ) from None
    except (OSError, EOFError, csv.Error) as error:
        raise DataError(f"Can't read {path}: {error}.\nCheck the file, or save it again.") from None


def is_utf8(encoding: str) -> bool:
    return encoding.lower() in ("utf-8", "utf8", "utf-8-sig")


def not_text(path: Path, encoding: str) -> DataError:
    return DataError(
        f"{path} isn't {encoding} text.\n"
        "Save it as UTF-8 CSV, or name its encoding, as in --set source.encoding=cp1252."
    )


def read_header(path: Path, source: Source) -> Header:
    """The delimiter, unless it is set, is the one that splits the first line into most fields."""
    with open_text(path, source.encoding) as text:
        lines = list(islice(text, source.header_row - 1, source.header_row + 99))
        n_blank = next((i for i, line in enumerate(lines) if line.strip()), None)
        if n_blank is None:
            raise DataError(f"{path} is empty.\nAn audit needs a header and at least one row.")
        readings = {
            delimiter: _first_rows(lines[n_blank:], delimiter)
            for delimiter in source.delimiter or _DELIMITERS
        }
    delimiter = max(readings, key=lambda delimiter: list(map(len, readings[delimiter])))
    n_above = source.header_row - 1 + n_blank
    if source.columns:
        return Header(source.columns, delimiter, n_above)
    names, *below = readings[delimiter]
    if below and any(below[0][len(names) :]):
        raise DataError(
            f"Line {n_above + 1} of {path} has fewer fields than the row below it.\n"
            "If it is a title, give the header's line, as in --set source.header_row=2."
        )
    return Header(names, delimiter, n_above + 1)


def _first_rows(lines: list[str], delimiter: str) -> list[list[str]]:
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return list(islice(filter(None, rows), 2))

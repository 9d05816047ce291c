"""What all formats share: decoding a file, and the parts that they yield."""

import gzip
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from evenhand.errors import DataError, SettingsError
from evenhand.settings.columns import tidy

MAX_COLUMNS = 1000


@dataclass(frozen=True)
class Part:
    """A file or sheet whose columns are known, and whose rows aren't loaded yet."""

    label: str
    names: list[str]
    load: Callable[[Sequence[int]], None]  # appends the columns at these places, from 0
    delimiter: str | None = None
    types: list[str] | None = None
    sql: str | None = None  # how plain DuckDB reads the same rows, if it can


def column_names(header: Sequence[str]) -> list[str]:
    return [tidy(name) or f"column_{i}" for i, name in enumerate(header, 1)]


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    """The file's text, with every kind of line end as a newline."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    codec = "utf-8-sig" if encoding.lower() in ("utf-8", "utf8") else encoding
    try:
        text = opener(path, "rt", encoding=codec)
    except LookupError:
        raise SettingsError(
            f"There is no encoding '{encoding}' (source.encoding).\nTry utf-8, cp1252 or utf-16."
        ) from None
    except OSError as error:
        raise DataError(f"Can't read {path}: {error.strerror}.\nCheck who may read it.") from None
    try:
        with text:
            yield text
    except UnicodeError:
        raise not_encoded(path, encoding) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise DataError(f"Can't read {path}: {error}.\nCheck the file, or save it again.") from None


def not_encoded(path: Path, encoding: str) -> DataError:
    return DataError(
        f"{path} isn't {encoding} text.\nSave it as UTF-8 or, for a `source`, name its encoding, "
        "as in --set source.encoding=cp1252 or utf-16."
    )

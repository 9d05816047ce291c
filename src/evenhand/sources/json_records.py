"""JSON: one object a line, or one array of objects. A nested key becomes the column `a.b`."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from evenhand.engines.duckdb_readers import Reader
from evenhand.engines.duckdb_text import append_rows
from evenhand.errors import DataError
from evenhand.settings.schema import Source
from evenhand.sources.files import MAX_COLUMNS, Part, open_text

# Numbers stay as they were written, so that no digit is lost.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None)


def open_parts(file: Path, source: Source, reader: Reader) -> list[Part]:
    keys: dict[str, Any] = {}
    for record in _records(file, source.encoding):
        keys |= record
        if len(keys) > MAX_COLUMNS:
            break
    if not keys:
        raise DataError(f"{file} is empty.\nA table needs at least one object with keys.")

    def load(order: Sequence[int]) -> None:
        rows = (list(map(record.get, keys)) for record in _records(file, source.encoding))
        append_rows(reader, rows, order, str(file))

    return [Part(str(file), list(keys), load)]


def _records(file: Path, encoding: str) -> Iterator[dict[str, str | None]]:
    with open_text(file, encoding) as text:
        lines = ((i, line) for i, line in enumerate(text, 1) if line.strip())
        for number, line in lines:
            is_array = line.lstrip().startswith("[")
            try:
                value = _DECODER.decode("".join(chain([line], text)) if is_array else line)
                for record in value if is_array else [value]:
                    if not isinstance(record, dict):
                        raise _unreadable(file, number, "Expecting an object")
                    yield _flat(record)
            except json.JSONDecodeError as error:
                raise _unreadable(file, number + is_array * (error.lineno - 1), error.msg) from None
            except RecursionError:
                raise _unreadable(file, number, "It is nested too deeply") from None


def _flat(record: dict[str, Any]) -> dict[str, str | None]:
    if set(map(type, record.values())) <= {str, type(None)}:
        return record
    flat: dict[str, str | None] = {}
    for key, value in record.items():
        if isinstance(value, dict):
            flat |= {f"{key}.{inner}": text for inner, text in _flat(value).items()}
        else:
            is_text = value is None or isinstance(value, str)
            flat[key] = value if is_text else json.dumps(value, ensure_ascii=False)
    return flat


def _unreadable(file: Path, line: int, problem: str) -> DataError:
    return DataError(
        f"The file isn't a table in JSON ({file}, line {line}): {problem}.\n"
        "Write one object on each line, or one array of objects."
    )

"""Weka's ARFF files, dense or sparse. An unquoted ? is a missing value."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from evenhand.engines.duckdb_readers import Reader
from evenhand.engines.duckdb_text import append_rows
from evenhand.errors import DataError
from evenhand.settings.schema import Source
from evenhand.sources.files import Part, open_text

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]++)\s*+(.+)", re.IGNORECASE)
_VALUE = rf"""\s*+({_QUOTED}|(?!['"])[^,\t%]*+) *+(?:[,\t]|(%.*|$))"""
_DENSE, _SPARSE = re.compile(f"(){_VALUE}"), re.compile(rf"\s*+([0-9]{{1,9}})\s{_VALUE}")
_SPACED = re.compile(rf"""()\s*+({_QUOTED}|[^\s,'"%]++)\s*+(%.*|$)?""")
_TYPES = re.compile(r"(numeric|real|integer|string|date)\b", re.IGNORECASE)
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}


def open_parts(file: Path, source: Source, reader: Reader) -> list[Part]:
    names: list[str] = []
    zeros: list[str | None] = []  # what a sparse row means by leaving a value out
    for number, line in _lines(file, source.encoding):
        if line.lower().startswith("@data") and names:
            break
        if line.lower().startswith("@relation"):
            continue
        if not (declared := _ATTRIBUTE.fullmatch(line)):
            raise _unreadable(file, number, "Expected @attribute with a name and a type, or @data")
        name, kind = declared.groups()
        levels = _fields(kind[1 : kind.rfind("}")], _DENSE) if kind[0] == "{" else None
        if not (levels or _TYPES.match(kind)):
            raise _unreadable(file, number, "Give a list of values, numeric, string or date")
        names.append(_unquoted(name) or "")
        zeros.append(levels[0][1] if levels else None if kind[0] in "sSdD" else "0")
    else:
        raise DataError(f"{file} has no @data line.\nCheck that it is a whole ARFF file.")

    def load(order: Sequence[int]) -> None:
        append_rows(reader, _rows(file, source.encoding, number, zeros), order, str(file))

    return [Part(str(file), names, load)]


def _lines(file: Path, encoding: str) -> Iterator[tuple[int, str]]:
    with open_text(file, encoding) as text:
        for number, line in enumerate(map(str.strip, text), 1):
            if line and line[0] != "%":
                yield number, line


def _rows(
    file: Path, encoding: str, n_above: int, zeros: Sequence[str | None]
) -> Iterator[list[str | None]]:
    for number, line in _lines(file, encoding):
        if number <= n_above:
            continue
        if line[0] == "{" and line[-1] == "}":
            fields = _fields(line[1:-1], _SPARSE) if line[1:-1].strip() else []
            given = {int(index): value for index, value in fields or []}
            row = [given.pop(i, zero) for i, zero in enumerate(zeros)]
            is_whole = fields is not None and not given and not re.search(r"}\s*+,\s*+{", line)
        else:
            fields = _fields(line, _DENSE) or []
            if len(fields) != len(zeros):  # Weka also takes spaces for commas
                fields = _fields(line, _SPACED) or []
            row = [value for _, value in fields]
            is_whole = len(row) == len(zeros)
        if not is_whole:
            advice = f"Give {len(zeros):,} values, with closed quotes and no weight"
            raise _unreadable(file, number, advice)
        yield row


def _fields(text: str, pattern: re.Pattern[str]) -> list[tuple[str, str | None]] | None:
    """Each value with its index, if it has one; None if the text is no list of values."""
    fields, start = [], 0
    while field := pattern.match(text, start):
        fields.append((field[1], _unquoted(field[2].rstrip())))
        if field[3] is not None:
            return fields
        start = field.end()
    return None


def _unquoted(text: str) -> str | None:
    if text[:1] in ("'", '"'):
        return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text[1:-1])
    return None if text == "?" else text


def _unreadable(file: Path, line: int, advice: str) -> DataError:
    return DataError(f"The file isn't well-formed ARFF ({file}, line {line}).\n{advice}.")

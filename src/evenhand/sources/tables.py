"""Any user's table, from files, a database or memory. The audited one is the input `loaded_rows`.

However it arrives, the engine loads it with text columns c1, c2, … and a `row_position`.
"""

import glob
import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from evenhand.engines.duckdb import Engine
from evenhand.engines.duckdb_queries import load_query, table_query
from evenhand.engines.duckdb_readers import Reader
from evenhand.errors import DataError, SettingsError, suggest
from evenhand.runner import Input
from evenhand.settings.columns import find_column, fold, tidy
from evenhand.settings.schema import Source
from evenhand.sources import arff, delimited, json_records, workbooks
from evenhand.sources.files import MAX_COLUMNS, Part, column_names
from evenhand.templating import literal

SOURCE_INPUT = "loaded_rows"
_MANY_BYTES = 200 * 10**6
_FORMATS = {
    **dict.fromkeys([".parquet", ".pq"], "parquet"),
    **dict.fromkeys([".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"], "workbook"),
    **dict.fromkeys([".json", ".jsonl", ".ndjson"], "json"),
    ".arff": "arff",
}
_LAYOUT_KEYS = {
    "sheet": ["workbook"],
    "delimiter": ["csv"],
    **{key: ["csv", "workbook"] for key in ("columns", "header_row", "footer_rows")},
}


@dataclass(frozen=True)
class Table:
    label: str
    names: list[str]
    has_row_order: bool  # files and frames have one; tables and queries don't
    input: Input
    delimiter: str | None = None  # of a CSV file, where it hints at how numbers are written
    types: list[str] | None = None  # DuckDB's names for them, if the source has types
    files: Sequence[Path] = ()
    file_digests: Callable[[], list[str]] = list
    sql: str = "source"  # a `from` item that gives the same rows in plain DuckDB, if there is one

    def digest(self) -> str:
        """SHA-256 of a single file; else of the files' digests, or of the rows' fingerprint."""
        marks = self.file_digests() or [self.input.fingerprint()]
        is_one_file = len(self.files) == 1
        return marks[0] if is_one_file else hashlib.sha256("".join(marks).encode()).hexdigest()


def open_source(
    source: Source, engine: Engine, folder: Path, place: str, name: str = SOURCE_INPUT
) -> Table:
    reader = Reader(engine, name)
    if source.url:
        from evenhand.engines.postgres import stream_rows

        reader.expect_many_rows()
        with stream_rows(source, place) as (names, stream):
            reader.load_stream(stream)
        return replace(_loaded(source.table or "the query", names, False, reader), types=None)
    if source.table or source.query:
        database = find_files(source.path, place)[0] if source.path else None
        query = source.query or table_query(reader, source.table or "", database, place)
        names = load_query(reader, query, database, folder, place)
        loaded = _loaded(source.table or "the query", names, False, reader)
        rows = f"(\n{query.strip().rstrip(';')}\n)"
        return replace(loaded, sql=query.removeprefix("select * from ") if source.table else rows)
    return _open_files(source, reader, place)


def open_frame(frame: Any, engine: Engine, name: str = SOURCE_INPUT) -> Table:
    """A pandas, Polars or Arrow table, or a DuckDB relation."""
    reader = Reader(engine, name)
    names = reader.load_frame(frame)
    return _loaded("the table", names, not Reader.is_relation(frame), reader)


def read_table(
    source: Source,
    engine: Engine,
    folder: Path,
    place: str,
    required: Sequence[str],
    optional: Sequence[str] = (),
) -> list[dict[str, str | None]]:
    """A small table's rows, by these column names. Values are trimmed, and None where empty."""
    table = open_source(source, engine, folder, place, "small_table")
    ids = {name: find_column(name, table.names) for name in [*required, *optional]}
    if lacking := [name for name in required if not ids[name]]:
        raise DataError(
            f"{table.label} lacks the column{'s' * (len(lacking) > 1)} {' and '.join(lacking)} "
            f"({place}).\nGive it a header with {', '.join(required)}."
        )
    table.input.load()
    rows = Reader(engine, table.input.name).take_rows()
    return [
        {name: tidy(row[i - 1] or "") or None if i else None for name, i in ids.items()}
        for row in rows
    ]


def tidy_names(names: Sequence[str], label: str) -> list[str]:
    """Column names as the settings see them."""
    if len(names) > MAX_COLUMNS:
        raise DataError(
            f"{label} has more than {MAX_COLUMNS:,} columns, which is the limit.\n"
            "Select the ones that matter in a `source` query."
        )
    tidied = column_names(names)
    if repeated := [name for name, n in Counter(tidied).items() if n > 1]:
        raise DataError(
            f"{label} has two columns named '{repeated[0]}'.\n"
            "Rename one of them or, if it has no header, list the names under source.columns."
        )
    return tidied


def find_files(path: Path, place: str) -> list[Path]:
    try:
        if path.is_file():
            return [path]
    except OSError as error:
        raise SettingsError(f"Can't read {path} ({place}).\n{error.strerror}.") from None
    matches = map(Path, glob.glob(str(path), recursive=True))  # noqa: PTH207 (may be absolute)
    # Office keeps a file named ~$… beside each one that is open.
    if files := sorted(m for m in matches if m.is_file() and not m.name.startswith("~$")):
        return files
    if path.is_dir():
        raise SettingsError(f"{path} is a folder ({place}).\nName its files, as in '{path}/*.csv'.")
    beside = [file.name for file in path.parent.glob("*.*") if not file.name.startswith(".")]
    advice = suggest(path.name, sorted(beside), "files there") if beside else "Check the path."
    raise SettingsError(f"There is no file {path} ({place}).\n{advice}")


def file_digest(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _open_files(source: Source, reader: Reader, place: str) -> Table:
    """Only the headers are read now: a run that is up to date never loads the rows."""
    assert source.path
    files = find_files(source.path, place)
    stamps = _stamps(files)
    parts = [part for file in files for part in _open_parts(file, source, reader, place)]
    names, orders = _align(parts)

    @cache
    def load() -> str:
        if not (len(parts) == 1 and parts[0].types and reader.view_parquet(files[0])):
            if sum(map(_weight, files)) > _MANY_BYTES:
                reader.expect_many_rows()
            for part, order in zip(parts, orders, strict=True):
                part.load(order)
        if _stamps(files) != stamps:
            raise DataError(
                f"{source.path} changed while it was read.\nRun again once it is whole."
            )
        return reader.relation()

    @cache
    def digests() -> list[str]:
        return [file_digest(file) for file in files]

    def fingerprint() -> str:
        return repr((source.model_dump(exclude={"path"}), digests()))

    label = source.path.name + parts[0].label.removeprefix(str(files[0])) * (len(parts) == 1)
    types = [p.types and [p.types[i] for i in o] for p, o in zip(parts, orders, strict=True)]
    return Table(
        label=label,
        names=names,
        has_row_order=True,
        input=Input(reader.name, cache(fingerprint), load),
        delimiter=parts[0].delimiter,
        types=types[0] if types.count(types[0]) == len(types) else None,
        files=[file.resolve() for file in files],
        file_digests=digests,
        sql=(len(parts) == 1 and parts[0].sql) or "source",
    )


def _open_parts(file: Path, source: Source, reader: Reader, place: str) -> list[Part]:
    suffix = Path(file.name.lower().removesuffix(".gz")).suffix
    if suffix in (".duckdb", ".db") and not source.format:
        raise SettingsError(
            f"{file} is a database ({place}).\nName the table, as in --set source.table=loans."
        )
    if suffix in (".zip", ".bz2", ".xz", ".zst", ".7z") and not source.format:
        raise DataError(f"Can't read {suffix} files ({place}).\nUnpack it, or use gzip.")
    form = source.format or _FORMATS.get(suffix, "csv")
    for key, forms in _LAYOUT_KEYS.items():
        if getattr(source, key) and form not in forms:
            raise SettingsError(
                f"`{key}` doesn't apply to {file}, which is read as {form} ({place}).\n"
                "Remove it, or name the file's `format`."
            )
    if form == "parquet":
        names, types = reader.describe_parquet(file)
        sql = f"read_parquet({literal(str(file))})"
        return [Part(str(file), names, partial(reader.add_parquet, file), None, types, sql)]
    module = {"csv": delimited, "workbook": workbooks, "json": json_records, "arff": arff}[form]
    parts: list[Part] = module.open_parts(file, source, reader)
    return parts


def _weight(file: Path) -> int:
    """Roughly the bytes of text that a file holds."""
    is_packed = file.suffix.lower() in (".gz", ".parquet", ".pq")
    return file.stat().st_size * (20 if is_packed else 1)


def _stamps(files: Sequence[Path]) -> list[tuple[int, int]]:
    stats = [file.stat() for file in files if file.exists()]
    return [(stat.st_size, stat.st_mtime_ns) for stat in stats]


def _loaded(label: str, names: Sequence[str], has_row_order: bool, reader: Reader) -> Table:
    source = Input(reader.name, cache(lambda: reader.digest(has_row_order)), cache(reader.relation))
    return Table(label, tidy_names(names, label), has_row_order, source, None, reader.types)


def _align(parts: Sequence[Part]) -> tuple[list[str], list[list[int]]]:
    """The first part's column names, and where each part has those columns."""
    headers = [tidy_names(part.names, part.label) for part in parts]
    orders = []
    for part, names in zip(parts, headers, strict=True):
        order = [find_column(name, names) or 0 for name in headers[0]]
        if sorted(order) != list(range(1, len(names) + 1)):
            different = set(map(fold, names)) ^ set(map(fold, headers[0]))
            raise DataError(
                f"{part.label} and {parts[0].label} differ in the column "
                f"'{min(different, default=names[0])}'.\n"
                "Give them all the same columns, or read fewer of them."
            )
        orders.append([column_id - 1 for column_id in order])
    return headers[0], orders

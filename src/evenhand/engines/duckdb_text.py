"""Load rows of text, and look in them for what is no record: totals, and rows within a value."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import duckdb

from evenhand.engines.duckdb_errors import translated_errors
from evenhand.engines.duckdb_readers import Reader, file_literal
from evenhand.errors import DataError
from evenhand.templating import literal

MAX_ROW_BYTES = 2_000_000


def append_csv(
    reader: Reader,
    file: Path,
    delimiter: str,
    line_end: str,
    order: Sequence[int],
    header: Sequence[str],
) -> bool:
    """False, with nothing loaded, unless every row is well-formed and has all the fields.

    Below a `header`, rows that are empty or that repeat it are no records.
    """
    fields = [f"f{i}" for i in range(len(header or order))]
    relation = f"""read_csv(
        {file_literal(file)}, auto_detect = false, header = false, hive_partitioning = false,
        delim = {literal(delimiter)}, quote = '"', escape = '"', new_line = '{line_end}',
        max_line_size = {MAX_ROW_BYTES},
        columns = {{{", ".join(f"{field}: 'varchar'" for field in fields)}}}
    )"""
    with translated_errors(reader.name):
        try:
            reader.append(relation + _records_only(header), [fields[i] for i in order])
        except duckdb.InvalidInputException:
            return False
    return True


def append_rows(
    reader: Reader,
    rows: Iterable[Sequence[str | None]],
    order: Sequence[int],
    label: str,
    header: Sequence[str] = (),
) -> None:
    file = reader.scratch / "parsed.csv"
    with file.open("w", encoding="utf-8", errors="replace", newline="") as text:
        csv.writer(text).writerows(rows)
    if not append_csv(reader, file, ",", r"\r\n", order, header):
        raise DataError(
            f"A row of {label} is longer than {MAX_ROW_BYTES:,} bytes, which is the limit.\n"
            "Shorten or remove its longest values."
        )
    file.unlink()


def last_row(reader: Reader) -> tuple[Any, ...]:
    _, rows = reader.engine.fetch(f"select * from {reader.table} where rowid = {reader.n_rows - 1}")
    return rows[0] if rows else ()


def count_value(reader: Reader, column_id: int, value: str) -> int:
    return reader.engine.count(f"{reader.table} where c{column_id} = {literal(value)}")


def ends_in_sum(reader: Reader, column_id: int, n_skipped: int) -> bool:
    """Whether a column's last figure is the sum of the others, with either decimal sign."""
    return bool(
        reader.engine.count(f"""(
            select sum(x) filter (is_last) as total, sum(x) filter (not is_last) as parts
            from (
                select sign, rowid = {reader.n_rows - 1} as is_last, try_cast(replace(
                    regexp_replace(c{column_id}, '[^-0-9' || sign || ']', '', 'g'), ',', '.'
                ) as double) as x
                from {reader.table}, (values ('.'), (',')) as signs (sign)
                where rowid >= {n_skipped}
            )
            group by sign
            having abs(total - parts) <= abs(total) / 1000 and count_if(x != 0) > 2
        )""")
    )


def drop_last_row(reader: Reader) -> None:
    """Copies the others, since positions come from row ids, and those must have no gap."""
    with reader.engine.in_order():
        kept = f"select * from {reader.table} where rowid < {reader.n_rows - 1}"
        reader.n_rows = reader.engine.create_table(reader.table, kept)


def multiline_values(reader: Reader, n_skipped: int) -> list[tuple[Any, ...]]:
    """The row, column and text of the first values that hold a line break."""
    parts = " union all ".join(
        f"select rowid + 1, {i}, c{i} from {reader.table} "
        f"where rowid >= {n_skipped} and contains(c{i}, chr(10))"
        for i in range(1, reader.n_columns + 1)
    )
    return reader.engine.fetch(f"{parts} order by all limit 100000")[1]


def _records_only(header: Sequence[str]) -> str:
    """A filter that settles most rows by the first letters of their first fields."""
    if not header:
        return ""
    blanks = " \t\n\u00a0\ufeff"  # a byte-order mark may precede a repeated header
    fields = [f"trim(coalesce(f{i}, ''), {literal(blanks)})" for i in range(len(header))]
    names = [name.replace("\0", "").strip(blanks) for name in header]
    is_filled = f"concat({', '.join(fields)}) != ''"
    row, repeat = (
        ", ".join(f"lower({text})" for text in texts) for texts in (fields, map(literal, names))
    )
    is_header = f"[{row}] = [{repeat}]" if names[1:] else "false"
    quick = [
        f"when ascii(f{i}) between 33 and 126 and ascii(f{i}) not in "
        f"(ascii({literal(name.lower())}), ascii({literal(name.upper())})) then true"
        for i, name in enumerate(names[:3])
    ]
    return f" where case {' '.join(quick)} else {is_filled} and not {is_header} end"

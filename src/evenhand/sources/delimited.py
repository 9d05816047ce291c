"""CSV files. The engine parses those whose rows are all alike; the rest are read row by row."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from evenhand.engines.duckdb_readers import Reader
from evenhand.engines.duckdb_text import MAX_ROW_BYTES, append_csv, append_rows, multiline_values
from evenhand.errors import DataError
from evenhand.settings.schema import Source
from evenhand.sources.files import Part, column_names, not_encoded, open_text
from evenhand.sources.layout import N_SAMPLED, Header, Row, drop_totals, find_header, warn
from evenhand.templating import literal
from evenhand.wording import plural

_MALFORMED = "The file isn't well-formed CSV"
_DELIMITERS = "\t;|,"  # commas are commonest inside values, so they lose a tie


def open_parts(file: Path, source: Source, reader: Reader) -> list[Part]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_BYTES))
    start = (source.header_row or 1) - 1
    with open_text(file, source.encoding) as text:
        lines = list(islice(text, start, start + N_SAMPLED))
    if lines and 3 * lines[0].count("\0") > len(lines[0]):
        raise not_encoded(file, source.encoding)
    samples = {
        sign: _sample(lines, start, sign, source) for sign in source.delimiter or _DELIMITERS
    }
    delimiter = max(samples, key=lambda sign: _regularity(samples[sign]))
    if source.columns and not source.delimiter:
        spaced = _sample(lines, start, " ", source)
        if _regularity(samples[delimiter])[1] != len(source.columns) == _regularity(spaced)[1]:
            delimiter, samples[" "] = " ", spaced
    header = find_header(samples[delimiter], source, str(file))
    table = _Csv(file, source, header, delimiter, reader)
    return [Part(str(file), header.names, table.load, delimiter, None, table.sql)]


@dataclass(frozen=True)
class _Csv:
    file: Path
    source: Source
    header: Header
    delimiter: str
    reader: Reader

    @property
    def _is_standard(self) -> bool:
        return self.delimiter != " " and self.source.quotes and not self.source.footer_rows

    @property
    def sql(self) -> str | None:
        is_utf8 = self.source.encoding.lower() in ("utf-8", "utf8", "utf-8-sig")
        if not (is_utf8 and self._is_standard):
            return None
        names = column_names(self.header.names)
        layout = "header = true"
        if self.header.n_lines != 1 or self.source.columns or names != self.header.names:
            listed = ", ".join(map(literal, names))
            layout = f"header = false, skip = {self.header.n_lines}, names = [{listed}]"
        dialect = f"""delim = {literal(self.delimiter)}, quote = '"', escape = '"', comment = ''"""
        return f"read_csv({literal(str(self.file))}, all_varchar = true, {layout}, {dialect})"

    def load(self, order: Sequence[int]) -> None:
        names, n_before = self.header.names, self.reader.n_rows
        copy = self.reader.scratch / "rows.csv"
        n_lines, has_padded_quotes = self._copy_rows(copy)
        is_plain = self._is_standard and not has_padded_quotes
        if not (is_plain and append_csv(self.reader, copy, self.delimiter, r"\n", order, names)):
            append_rows(self.reader, self._checked_rows(), order, str(self.file), names)
        copy.unlink()
        if n_lines > self.reader.n_rows - n_before and not self.source.line_breaks:
            self._refuse_swallowed_rows(order, n_before)
        drop_totals(self.reader, str(self.file), n_before)

    def _copy_rows(self, target: Path) -> tuple[int, bool]:
        """The engine gets only the rows, as it counts the lines of an odd header in its own way.

        Returns the number of lines, and whether two spaces precede a quote, which the engine would
        then take for text.
        """
        n_lines, last, has_padded_quotes = 0, "\n", False
        with (
            open_text(self.file, self.source.encoding) as text,
            target.open("w", encoding="utf-8", newline="") as copy,
        ):
            deque(islice(text, self.header.n_lines), 0)
            while chunk := text.read(2**20) + text.readline():
                copy.write(chunk)
                n_lines, last = n_lines + chunk.count("\n"), chunk[-1]
                has_padded_quotes |= '"' in chunk and '  "' in chunk
        return n_lines + (last != "\n"), has_padded_quotes

    def _checked_rows(self) -> Iterator[Sequence[str]]:
        width, n_above = len(self.header.names), self.header.n_lines
        held: deque[Row] = deque()  # the last rows, which may turn out to be the footer
        line = n_above
        with open_text(self.file, self.source.encoding) as text:
            try:
                lines = islice(text, n_above, None)
                for row in _parse(lines, n_above, self.delimiter, self.source.quotes, True):
                    line = row.last_line
                    if row.extent:
                        held.append(row)
                    if len(held) > self.source.footer_rows:
                        if not held[0].extent <= width <= len(held[0].cells):
                            raise self._ragged(held[0])
                        yield held.popleft().cells[:width]
            except csv.Error as error:
                is_long = "field limit" in str(error)
                problem = f"A value passes {MAX_ROW_BYTES:,} bytes, which is the limit"
                raise DataError(
                    f"{problem if is_long else _MALFORMED} ({self.file}, line {line + 1}).\n"
                    "Look for a quote that isn't closed, or that is followed by more text; "
                    'within quotes, write a quote as "". If quotes are ordinary text in this '
                    "file, --set source.quotes=false."
                ) from None

    def _ragged(self, row: Row) -> DataError:
        width = len(self.header.names)
        named = "`columns` names" if self.source.columns else "the header has"
        if row.extent > width:
            found, advice = row.extent, "Quote values that hold the delimiter"
        else:
            found, advice = len(row.cells), "Complete it, or skip notes with source.footer_rows"
        return DataError(
            f"A row has {plural(found, 'field')}, and {named} {width:,} "
            f"({self.file}, line {row.first_line}).\n"
            f"{advice}. If the header was mistaken, set source.header_row or source.delimiter."
        )

    def _refuse_swallowed_rows(self, order: Sequence[int], n_before: int) -> None:
        """Two stray quotes make one value of the rows between them, which keep their shape."""
        width, doubts = len(self.header.names), []
        for row, column_id, value in multiline_values(self.reader, n_before):
            place = order[column_id - 1]
            first, *between, last = value.split("\n")
            lines = [first, *filter(str.strip, between), last]
            shape = [line.count(self.delimiter) for line in lines]
            if shape == [width - place - 1, *[width - 1] * (len(shape) - 2), place]:
                doubts.append((sum(shape), row - n_before, self.header.names[place]))
        n_delimiters, row, name = max(doubts, key=lambda doubt: doubt[0], default=(0, 0, ""))
        message = (
            f"A quote in '{name}' runs on over lines that look like rows ({self.file}, "
            f"row {row:,}).\nRemove the stray quote, or if that is one value, "
            "--set source.line_breaks=true."
        )
        if n_delimiters >= 5:
            raise DataError(message)
        if n_delimiters:  # an address may well hold so few
            warn(message.replace("\n", " "))


def _parse(
    lines: Iterable[str], n_above: int, delimiter: str, has_quotes: bool, is_strict: bool
) -> Iterator[Row]:
    if delimiter == " ":
        lines = (line.strip() + "\n" for line in lines)
    elif has_quotes:  # the csv module allows no space after a closing quote
        padding = re.compile(rf'(?<!")" +(?={re.escape(delimiter)}|$)')
        lines = (padding.sub('"', line) for line in lines)
    quote = '"' if has_quotes else None
    rows = csv.reader(
        lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=is_strict
    )
    last_line = n_above
    for cells in rows:
        first_line, last_line = last_line + 1, n_above + rows.line_num
        yield Row(first_line, last_line, cells)


def _sample(lines: Sequence[str], n_above: int, delimiter: str, source: Source) -> list[Row]:
    rows: list[Row] = []
    with suppress(csv.Error):  # loading the rows says what is wrong, and where
        rows.extend(_parse(lines, n_above, delimiter, source.quotes, False))
    return rows


def _regularity(rows: Sequence[Row]) -> tuple[int, int]:
    """How many rows split into the commonest number of fields above one, and that number."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(((n, width) for width, n in widths.items()), default=(0, 1))

"""Workbooks, with each cell as the text of its value."""

import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from evenhand.engines.duckdb_readers import Reader
from evenhand.engines.duckdb_text import append_rows
from evenhand.errors import DataError, SettingsError, listing, suggest
from evenhand.settings.columns import find_column, fold
from evenhand.settings.schema import Source
from evenhand.sources.files import Part
from evenhand.sources.layout import N_SAMPLED, Header, Row, drop_totals, find_header

MAX_UNPACKED_BYTES = 10**9
MAX_CELLS = 25_000_000

_N_SAMPLED = N_SAMPLED // 10  # a sheet's rows never span lines


def open_parts(file: Path, source: Source, reader: Reader) -> list[Part]:
    from python_calamine import CalamineError, SheetTypeEnum, SheetVisibleEnum, load_workbook

    _refuse_large(file)
    try:
        with load_workbook(file) as book:
            entries = [s for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
            shown = [entry.name for entry in entries if entry.visible == SheetVisibleEnum.Visible]
            names = [entry.name for entry in entries]
            wanted = [_find_sheet(name, names, file) for name in source.sheet or []] or shown
            has_merges = file.suffix.lower() != ".ods"
            sheets = [
                _Sheet(
                    f"{file}, sheet {name}" if len(names) > 1 else str(file),
                    book.get_sheet_by_name(name, load_merged_cells=has_merges),
                    has_merges,
                    source,
                    reader,
                )
                for name in dict.fromkeys(wanted)
            ]
    except (CalamineError, OSError) as error:
        raise DataError(
            f"Can't read {file} as a workbook: {error}.\nSave it again, without a password or "
            "stray cells far from the table; if it is text, --set source.format=csv."
        ) from None
    return [sheet.part() for sheet in (sheets if source.sheet else [_main_sheet(sheets, file)])]


@dataclass(frozen=True)
class _Sheet:
    label: str
    cells: Any
    has_merges: bool
    source: Source
    reader: Reader

    @property
    def size(self) -> int:
        return int(self.cells.height * self.cells.width)

    @cached_property
    def header(self) -> Header:
        if self.size > MAX_CELLS:
            raise DataError(
                f"{self.label} spans {self.size:,} cells, and the limit is {MAX_CELLS:,}.\n"
                "Delete stray cells far from the table, or save it as CSV."
            )
        start = self.source.header_row - 1 if self.source.header_row else self._corner[0]
        rows = enumerate(islice(self._rows(), start, start + _N_SAMPLED), start + 1)
        return find_header([Row(i, i, cells) for i, cells in rows], self.source, self.label)

    def part(self) -> Part:
        names = self.header.names + [""] * (self.cells.width - len(self.header.names))
        if len(names) > self.cells.width:
            raise SettingsError(
                f"{self.label} has {self.cells.width:,} columns, and `columns` names "
                f"{len(names):,} (source.columns).\nGive one name for each."
            )
        empty = {i for i, name in enumerate(names) if not name.strip()}
        for cells in islice(self.cells.iter_rows(), self.header.n_lines if empty else 0, None):
            if not (empty := {i for i in empty if cells[i] == ""}):
                break
        kept = [i for i in range(len(names)) if i not in empty]

        def load(order: Sequence[int]) -> None:
            rows: Iterable[list[str]] = islice(self._rows(), self.header.n_lines, None)
            if self.source.footer_rows:
                rows = [row for row in rows if "".join(row).strip()][: -self.source.footer_rows]
            n_before = self.reader.n_rows
            append_rows(self.reader, rows, [kept[i] for i in order], self.label, names)
            drop_totals(self.reader, self.label, n_before)

        return Part(self.label, [names[i] for i in kept], load)

    @property
    def _corner(self) -> tuple[int, int]:
        return self.cells.start or (0, 0)

    def _rows(self) -> Iterable[list[str]]:
        """From the sheet's first row. A cell that is merged down several rows is in each."""
        merged: dict[int, list[int]] = {}
        for (top, left), (bottom, _) in self.cells.merged_cell_ranges if self.has_merges else []:
            if 0 <= left - self._corner[1] < self.cells.width:
                for i in range(top + 1, min(bottom, self.cells.total_height) + 1):
                    merged.setdefault(i, []).append(left - self._corner[1])
        above: list[str] = []
        for i, cells in enumerate(self.cells.iter_rows()):
            row = [cell if type(cell) is str else _text(cell) for cell in cells]
            for column in merged.get(i, ()):
                row[column] = above[column]
            yield (above := row)


@lru_cache(maxsize=2**16, typed=True)
def _text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):  # a spreadsheet shows 15 digits; the rest is binary noise
        return str(int(value)) if value.is_integer() else f"{Decimal(f'{value:.15g}'):f}"
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)


def _find_sheet(name: str, names: Sequence[str], file: Path) -> str:
    """By its name, or else by its place, from 1."""
    places = [str(i) for i in range(1, len(names) + 1)]
    if place := find_column(name, names) or find_column(name, places):
        return names[place - 1]
    raise SettingsError(
        f"{file} has no sheet '{name}' (source.sheet).\n{suggest(name, names, 'sheets')}"
    )


def _main_sheet(sheets: Sequence[_Sheet], file: Path) -> _Sheet:
    """The largest, unless another has some of its columns and so may be the one that is meant."""
    filled = sorted((sheet for sheet in sheets if sheet.size), key=lambda sheet: -sheet.size)
    if not filled:
        raise DataError(f"{file} is empty.\nA table needs a header and at least one row.")
    main, names = filled[0], {fold(name) for name in filled[0].header.names} - {""}
    rivals = [
        sheet
        for sheet in filled[1:]
        if sheet.cells.height > (main.source.header_row or 1)
        and len(names & set(map(fold, sheet.header.names))) >= 2
    ]
    if rivals:
        found = listing((sheet.cells.name for sheet in chain([main], rivals)), 12)
        raise SettingsError(
            f"{file} has several sheets with the same columns: {found}.\n"
            f"Name one, or a list of them, as in --set 'source.sheet={main.cells.name}'."
        )
    return main


def _refuse_large(file: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            size = sum(entry.file_size for entry in archive.infolist())
    except (zipfile.BadZipFile, OSError):  # the old .xls isn't packed
        return
    if size > MAX_UNPACKED_BYTES:
        raise DataError(
            f"{file} unpacks to {size // 10**6:,} MB, and the limit for a workbook is "
            f"{MAX_UNPACKED_BYTES // 10**6:,} MB.\nSave the sheet as CSV."
        )

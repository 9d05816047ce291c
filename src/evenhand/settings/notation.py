"""Which columns `source_rows` tidies, and what is known about how their values are written."""

from collections.abc import Set
from dataclasses import dataclass
from typing import TYPE_CHECKING

from evenhand.settings import schema
from evenhand.settings.predicates import value_key

if TYPE_CHECKING:
    from evenhand.settings.design import Design
    from evenhand.sources.tables import Table

_VERBATIM_ROLES = ("id", "description", "rate")


@dataclass(frozen=True)
class Studied:
    """A column whose distinct values are looked at."""

    id: int
    is_named: bool  # a setting reads it, so it is trimmed and its missing values become null
    is_measured: bool  # the settings depend on the size of its numbers, and not only their order
    is_asked: bool  # it holds a group or a decision, where NA is no ordinary value
    may_convert: bool  # it may turn out to hold numbers or dates in another spelling


@dataclass(frozen=True)
class Named:
    """A value that the settings name, and which therefore stays as it is."""

    column_id: int
    value_key: str


@dataclass(frozen=True)
class Notation:
    columns: tuple[Studied, ...] = ()
    verbatim: tuple[int, ...] = ()  # the columns whose spelling matters
    values: tuple[Named, ...] = ()
    decimal: str | None = None
    dates: str | None = None
    delimiter: str | None = None


def bind_notation(
    settings: schema.Settings, design: "Design", table: "Table", others: Set[int]
) -> Notation:
    """`others` are ignored columns whose values an analysis reads all the same."""
    uses = design.uses
    named = {use.column_id for use in uses}
    measured = {use.column_id for use in uses if use.reading in ("number", "scale")}
    verbatim = {use.column_id for use in uses if use.is_verbatim}
    verbatim |= {design.score_column} if design.score_column and design.score_order else set()
    verbatim |= {
        column.id
        for column in design.columns
        if column.role in _VERBATIM_ROLES or column.kind not in (None, "interval", "ratio")
    }
    columns = []
    for column in design.columns[: design.n_source_columns]:
        is_text = not table.types or table.types[column.id - 1].startswith(("VARCHAR", "ENUM"))
        is_named = column.id in named and (is_text or bool(design.missing))
        has_job = column.role not in ("attribute", "ignored", *_VERBATIM_ROLES)
        is_read = is_named or column.role != "ignored" or column.id in others
        may_convert = is_text and is_read and column.id not in verbatim
        is_measured = column.id in measured or bool(column.cuts)
        if is_named or may_convert:
            columns.append(Studied(column.id, is_named, is_measured, has_job, may_convert))
    everywhere = [*settings.not_missing, *design.score_order]
    values = [Named(column.id, value_key(text)) for column in columns for text in everywhere]
    values += [Named(v.column_id, value_key(v.text)) for v in design.texts]
    return Notation(
        columns=tuple(columns),
        verbatim=tuple(sorted(verbatim)),
        values=tuple(dict.fromkeys(values)),
        decimal=settings.decimal,
        dates=settings.dates,
        delimiter=table.delimiter,
    )

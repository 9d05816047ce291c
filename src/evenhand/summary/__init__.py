"""An audit's results on one screen, in plain sentences, or as data.

Each part names the `EXCERPTS` that it reads, and words them as `lines`.
"""

from dataclasses import dataclass

from rich.console import Group, RenderableType

from evenhand.stored import Stored, in_order
from evenhand.summary import (
    compliance,
    findings,
    groups,
    history,
    matching,
    redlining,
    repair,
    scope,
    situation,
)
from evenhand.summary.excerpts import Excerpt, Tables
from evenhand.wording import as_text

_PARTS = (groups, compliance, matching, findings, history, redlining, situation, repair, scope)

EXCERPTS: dict[str, Excerpt] = {name: it for part in _PARTS for name, it in part.EXCERPTS.items()}


@dataclass(frozen=True)
class Summary:
    source: str
    tables: Tables

    @classmethod
    def read(cls, stored: Stored, source: str) -> "Summary":
        names = stored.engine.result_names()
        tables = {
            name: stored.engine.select(excerpt.query or in_order(excerpt.table))
            for name, excerpt in EXCERPTS.items()
            if excerpt.table in names
        }
        return cls(source, tables)

    def __str__(self) -> str:
        return as_text(self)

    def __rich__(self) -> RenderableType:
        lines = (line for part in _PARTS for line in part.lines(self.tables))
        return Group(*scope.opening(self.source, self.tables), *lines)

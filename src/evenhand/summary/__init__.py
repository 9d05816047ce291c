"""An audit's results on one screen, in plain sentences, or as data.

Each part names the `EXCERPTS` that it reads, and words them as `lines`. What has to be counted or
chosen first is a model under sql/summary.
"""

from dataclasses import dataclass

from rich.console import Group, RenderableType

from evenhand.stored import Stored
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
        tables = {
            name: stored.rows(excerpt.model, excerpt.most)
            for name, excerpt in EXCERPTS.items()
            if not stored.lacks(excerpt.model)
        }
        return cls(source, tables)

    def __str__(self) -> str:
        return as_text(self)

    def __rich__(self) -> RenderableType:
        lines = (line for part in _PARTS for line in part.lines(self.tables))
        return Group(*scope.opening(self.source, self.tables), *lines)

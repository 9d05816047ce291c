"""The rows that a summary reads."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import NamedTuple

MOST_LISTED = 3

Rows = list[SimpleNamespace]
Tables = Mapping[str, Rows]  # each excerpt whose tables the audit built


class Excerpt(NamedTuple):
    model: str  # a result table, or a model under sql/summary
    most: int | None = None  # of its first rows

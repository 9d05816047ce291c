"""Bind `repair` to the audit's question, or say why the method doesn't fit it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from evenhand.errors import SettingsError
from evenhand.settings.columns import find_column
from evenhand.settings.conditions import Condition
from evenhand.settings.schema import Settings
from evenhand.templating import identifier

if TYPE_CHECKING:
    from evenhand.settings.design import Design

_DIRECT = ("direct-1", "direct-2", "both")
_INDIRECT = ("indirect-1", "indirect-2", "both")
_EDITING_NO_CELL = ("reweigh", "resample")
_CHANGING_GROUPS = ("direct-1", "indirect-1")
_REFUSING = ("direct-2", "indirect-2", "both", "massage")  # these make some decisions adverse


class UnfitMethodError(SettingsError):
    """The method doesn't suit this audit, though another may."""


class CopiedColumn(NamedTuple):
    id: int
    identifier: str
    type: str | None  # None where the source is text


class Edit(NamedTuple):
    """The columns that together put a row in a group, or give it a decision."""

    column_ids: list[int]
    scales: list[str]  # the readings of those that are held against a threshold


@dataclass(frozen=True)
class Repair:
    method: str = ""
    max_rounds: int = 0
    columns: tuple[CopiedColumn, ...] = ()
    changes: str | None = None  # group or decision; None where no cell is edited
    edits: tuple[Edit, ...] = ()  # one for each grouping, or one for the decision
    weight_column: str = ""
    analyses: frozenset[str] = frozenset()  # those that this switches on

    @property
    def is_direct(self) -> bool:
        return self.method in _DIRECT

    @property
    def is_indirect(self) -> bool:
        return self.method in _INDIRECT

    @property
    def changeable(self) -> list[int]:
        return sorted({i for edit in self.edits for i in edit.column_ids})

    @property
    def scales(self) -> list[str]:
        return sorted({name for edit in self.edits for name in edit.scales})


def bind_repair(settings: Settings, design: "Design", types: Sequence[str] | None) -> Repair:
    if not (settings.repair and settings.repair.method):
        return Repair()
    method, place = settings.repair.method, design.origin.place("repair.method")
    if not {"groups", "decision"} <= design.analyses:
        raise SettingsError(
            f"Repair needs each record's group and decision ({place}).\n"
            "Define `groups`, and `adverse` or `score`, on the source's own columns."
        )
    if objection := _objection(method, design):
        raise UnfitMethodError(f"{method} {objection[0]} ({place}).\n{objection[1]}")
    names = [column.name for column in design.columns[: design.n_source_columns]]
    changes, edits = None, []
    if method in _CHANGING_GROUPS:
        changes, edits = "group", _group_edits(design)
    elif method not in _EDITING_NO_CELL:
        changes, edits = "decision", [_decision_edit(design)]
    weight_names = ("weight" if n == 1 else f"weight_{n}" for n in count(1))
    family = "rules" if method in _DIRECT + _INDIRECT else method
    switches = {"repair": True, f"repair_{family}": True, "repair_edits": bool(edits)}
    return Repair(
        method=method,
        max_rounds=settings.repair.max_rounds,
        columns=tuple(
            CopiedColumn(i, identifier(name), types[i - 1] if types else None)
            for i, name in enumerate(names, 1)
        ),
        changes=changes,
        edits=tuple(edits),
        weight_column=next(name for name in weight_names if not find_column(name, names)),
        analyses=frozenset(name for name, is_on in switches.items() if is_on),
    )


def _objection(method: str, design: "Design") -> tuple[str, str] | None:
    """What keeps the method from this audit, and the way out."""
    by_rules = method in _DIRECT + _INDIRECT
    needed = {
        "rules": by_rules,
        "redlining": method in _INDIRECT,
        "situation": method == "situation",
    }
    for analysis, is_needed in needed.items():
        if is_needed and analysis not in design.analyses:
            return f"needs the analysis that `{analysis}: false` skips", "Remove that setting."
    if method in _REFUSING and not design.adverse:
        return (
            "swaps yes-or-no decisions, and this one is a score, whose median would move",
            "Set `adverse` to a fixed threshold on the score, or use reweigh or situation.",
        )
    if method in _DIRECT and design.rules.measure == "glift":
        return (
            "can't lower glift, which also counts gaps in the protected group's favour",
            "Set rules.measure to elift.",
        )
    if method in _INDIRECT and design.background:
        return (
            "changes the data, and can't change the background that its rules would rest on",
            "Remove redlining.background, or use a direct method.",
        )
    if method in _CHANGING_GROUPS and (
        unnamed := [group for group in design.groups if group.column_id and not group.reference]
    ):
        return (
            f"moves rows out of the reference, and that of {unnamed[0].name} is whichever value "
            "is treated best, so the rows would move back and forth",
            "Name the reference, with --reference or under `groups`.",
        )
    grouped = {i for group in design.groups for i in group.column_ids}
    decided = set(_decision_edit(design).column_ids)
    edited = grouped if method in _CHANGING_GROUPS else decided
    if method not in _EDITING_NO_CELL:
        if both := sorted(grouped & decided):
            name = design.columns[both[0] - 1].name
            return f"would change '{name}', which gives both group and decision", "Use reweigh."
        if max(edited, default=0) > design.n_source_columns:
            return "would change a category that is parsed from descriptions", "Use reweigh."
    return None


def _decision_edit(design: "Design") -> Edit:
    if design.adverse:
        edit = _edit([design.adverse], design.adverse.column_ids)
        return edit._replace(scales=["score"]) if edit.column_ids == [design.score_column] else edit
    assert design.score_column
    return Edit([design.score_column], ["score"])


def _group_edits(design: "Design") -> list[Edit]:
    return [
        _edit(
            [group.protected for group in grouping if group.protected],
            [i for group in grouping for i in group.column_ids],
        )
        for grouping in design.groupings
    ]


def _edit(conditions: Iterable[Condition], column_ids: Iterable[int]) -> Edit:
    uses = (use for condition in conditions for use in condition.uses)
    scales = {use.name for use in uses if use.is_strict and use.reading in ("number", "scale")}
    return Edit(sorted(set(column_ids)), sorted(scales))

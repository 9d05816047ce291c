"""Bind settings to a source's columns. Models see the result as `audit`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from evenhand.settings import schema
from evenhand.settings.attributes import (
    Column,
    Mark,
    bind_columns,
    bind_situation_columns,
    mark_of,
    refuse_banded_groups,
)
from evenhand.settings.columns import require_column
from evenhand.settings.compliance import Compliance, bind_compliance
from evenhand.settings.conditions import Condition, parse_condition
from evenhand.settings.groups import Group, bind_group, cross
from evenhand.settings.matching import Matching, bind_matching
from evenhand.settings.notation import Notation, bind_notation
from evenhand.settings.predicates import Reading, Use, Value
from evenhand.settings.reading import Origin
from evenhand.settings.redlining import BackgroundOrigin, Redlining, bind_redlining
from evenhand.settings.repair import Repair, bind_repair

if TYPE_CHECKING:
    from evenhand.sources.tables import Table


@dataclass(frozen=True)
class Context:
    id: int
    name: str
    condition: Condition


@dataclass(frozen=True)
class Design:
    columns: tuple[Column, ...]  # the source's, then the categories parsed from descriptions
    n_source_columns: int
    source_sql: str  # a `from` item that gives the source's rows in plain DuckDB
    source: schema.Source | None  # how it is read; where it is has no bearing on results
    notation: Notation
    missing: tuple[str, ...]
    id_column: int | None
    count_column: int | None
    score_column: int | None
    score_order: tuple[str, ...]  # for an ordinal decision
    is_lower_worse: bool
    where: Condition | None
    adverse: Condition | None
    truth: Condition | None
    groups: tuple[Group, ...]
    groupings: tuple[tuple[Group, ...], ...]  # each group alone, then the crossings
    contexts: tuple[Context, ...]
    has_row_order: bool
    rules: schema.Rules  # the verdict on a whole group uses these even when mining is off
    situation: schema.Situation
    situation_columns: tuple[int, ...] | None
    matching: Matching
    redlining: Redlining
    background: "Design | None"  # that table is staged like a source, under a design of its own
    compliance: Compliance
    repair: Repair
    analyses: frozenset[str]
    origin: Origin = field(repr=False)

    @property
    def candidates(self) -> list[Column]:
        """The columns that may become context attributes."""
        return [column for column in self.columns if column.role == "attribute"]

    @property
    def required(self) -> list[Condition]:
        """The conditions that some row must meet, or else the settings are taken to be wrong."""
        sides = [side for group in self.groups for side in (group.protected, group.reference)]
        return _alternatives([self.adverse, self.truth, *sides])

    @property
    def filters(self) -> list[Condition]:
        """The same for `where`, which is about all rows and not only the audited ones."""
        return _alternatives([self.where])

    @property
    def conditions(self) -> list[Condition]:
        return self.filters + self.required + [context.condition for context in self.contexts]

    @property
    def texts(self) -> list[Value]:
        """Every text that a condition compares a column with."""
        return [value for condition in self.conditions for value in condition.values]

    @property
    def uses(self) -> list[Use]:
        """Every way in which the settings read a column."""
        uses = [use for condition in self.conditions for use in condition.uses]
        uses += [Use(group.column_id, "key", False) for group in self.groups if group.column_id]
        uses += [Use(self.count_column, "number", True)] if self.count_column else []
        if self.score_column:
            reading: Reading = "key" if self.score_order else "number"
            uses.append(Use(self.score_column, reading, not self.score_order))
        uses += self.compliance.uses
        return list(dict.fromkeys(uses))

    @property
    def reading_names(self) -> list[str]:
        """The columns that `typed_rows` adds for those uses."""
        names = [name for use in self.uses for name in (f"c{use.column_id}_text", use.name)]
        lenient = [use for use in self.uses if use.reading == "number" and not use.is_strict]
        return list(dict.fromkeys(names + [f"{use.name}_or_infinity" for use in lenient]))

    @property
    def cuts(self) -> list[Mark]:
        return [mark_of(column.id, cut) for column in self.candidates for cut in column.cuts]

    @property
    def levels(self) -> list[Mark]:
        return [
            Mark(column.id, rank, label)
            for column in self.candidates
            for rank, label in enumerate(column.order, 1)
        ]


def bind(
    settings: schema.Settings,
    origin: Origin,
    table: "Table",
    categories: Sequence[str] = (),
    background: "Table | None" = None,
) -> Design:
    """Resolve every column name and condition in the settings, or say which one is wrong."""
    names = [*table.names, *categories]

    def column(name: str | None, key: str) -> int | None:
        return None if name is None else require_column(name, names, origin.place(key))

    def condition(text: str | None, key: str) -> Condition | None:
        return None if text is None else parse_condition(text, names, origin.place(key))

    matching = bind_matching(settings, origin, table.names, categories)
    redlining = bind_redlining(settings, origin, names, background.names if background else ())
    settings, outside = redlining.source_settings, redlining.background_settings
    compliance = bind_compliance(settings, origin, names)
    groups = tuple(
        bind_group(i, name, group, names, origin)
        for i, (name, group) in enumerate(settings.groups.items(), 1)
    )
    adverse, truth = condition(settings.adverse, "adverse"), condition(settings.truth, "truth")
    id_column, count_column = column(settings.id, "id"), column(settings.count, "count")
    score_column = column(settings.score.column if settings.score else None, "score.column")
    roles: dict[int | None, str] = {
        **{i: role for part in (matching, redlining) for i, role in part.roles.items()},
        **dict.fromkeys(truth.column_ids if truth else [], "truth"),
        **dict.fromkeys([c for group in groups for c in group.column_ids], "group"),
        **dict.fromkeys(adverse.column_ids if adverse else [], "decision"),
        score_column: "score",
        id_column: "id",
        count_column: "count",
    }
    columns = bind_columns(settings, roles, names, origin)
    refuse_banded_groups(groups, columns, origin)
    score_order = settings.score and settings.score.order
    situation = settings.situation or schema.Situation()
    present = {
        "groups": groups,
        "in_background": isinstance(origin, BackgroundOrigin),
        "decision": adverse or score_column,
        "score": score_column,
        "truth": truth,
        "rules": settings.rules,
        "situation": settings.situation,
    }
    analyses = frozenset(name for name, setting in present.items() if setting)
    design = Design(
        columns=columns,
        n_source_columns=len(table.names),
        source_sql=table.sql,
        source=settings.source and settings.source.model_copy(update={"path": None}),
        notation=Notation(),
        missing=tuple(value.strip() for value in settings.missing),
        id_column=id_column,
        count_column=count_column,
        score_column=score_column,
        score_order=tuple(map(str.strip, score_order or columns[score_column - 1].order))
        if score_column
        else (),
        is_lower_worse=not settings.score or settings.score.worse == "lower",
        where=condition(settings.where, "where"),
        adverse=adverse,
        truth=truth,
        groups=groups,
        groupings=cross(groups, settings.intersections, origin),
        contexts=tuple(
            Context(i, name, parse_condition(text, names, origin.place(f"contexts.{name}")))
            for i, (name, text) in enumerate(settings.contexts.items(), 1)
        ),
        has_row_order=table.has_row_order,
        rules=settings.rules or schema.Rules(),
        situation=situation,
        situation_columns=bind_situation_columns(situation, columns, origin),
        matching=matching,
        redlining=redlining,
        background=None,
        compliance=compliance,
        repair=Repair(),
        analyses=analyses | matching.analyses | redlining.analyses | compliance.analyses,
        origin=origin,
    )
    # The rest is bound to the design so far.
    controls = {control.id for control in compliance.controls}
    design = replace(design, notation=bind_notation(settings, design, table, controls))
    if outside and background:  # a column that both tables have is spelt alike in both
        other = bind(outside, BackgroundOrigin.of(origin), background)
        kept = design.notation.verbatim
        shared = {c.background_id for c in redlining.shared if c.attribute_id not in kept}
        other = replace(other, notation=bind_notation(settings, other, background, shared))
        design = replace(design, background=other)
    repair = bind_repair(settings, design, table.types)
    return replace(design, repair=repair, analyses=design.analyses | repair.analyses)


def _alternatives(conditions: Sequence[Condition | None]) -> list[Condition]:
    return [part for whole in conditions if whole for part in whole.alternatives or [whole]]

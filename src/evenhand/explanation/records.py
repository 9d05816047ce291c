"""Why a record was or wasn't labelled: the record beside its nearest neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from evenhand.engines.duckdb import Engine
from evenhand.errors import EvenhandError, SettingsError
from evenhand.planning import make_plan
from evenhand.project import load_project
from evenhand.runner import Input, Runner
from evenhand.stored import Stored
from evenhand.summary.layout import ruled_table
from evenhand.templating import literal
from evenhand.wording import as_text, plain

_ASKED = "asked_record"  # the one input that no audit stores
_MOST_NEIGHBOURS = 3


@dataclass(frozen=True)
class Neighbour:
    record_id: int | str
    side: str  # protected or reference
    distance: float
    weight: float  # the neighbours it counts as: under 1 in a shared tie, over 1 with `count`
    is_adverse: bool
    score: str | None
    differences: dict[str, str | None]  # its values, where they aren't the record's


@dataclass(frozen=True)
class Case:
    """The record's test in one comparison."""

    test: dict[str, Any]  # its row of situation_tests
    neighbours: list[Neighbour]  # each side's, nearest first


@dataclass(frozen=True)
class RecordExplanation:
    record_id: int | str
    is_adverse: bool
    score: str | None
    values: dict[str, str | None]
    cases: list[Case]
    most: int = _MOST_NEIGHBOURS  # to print on each side

    def __str__(self) -> str:
        return as_text(self)

    def __rich__(self) -> RenderableType:
        decision = "the adverse" if self.is_adverse else "a favourable"
        score = f" ({self.score})" if self.score else ""
        heading = f"Record {self.record_id} got {decision} decision{score}."
        parts: list[RenderableType] = [Text(plain(heading), "bold"), Text(_pairs(self.values))]
        for case in self.cases:
            parts += [Text(), *self._verdict(SimpleNamespace(**case.test)), self._table(case)]
        return Group(*parts)

    def _verdict(self, test: SimpleNamespace) -> Iterator[Text]:
        group = plain(test.comparison)
        if test.diff is None:
            side = "reference" if test.protected_neighbours else "protected"
            yield Text(f"{group}: can't be assessed.", "bold")
            yield Text(f"It has no {side} neighbour within situation.max_distance.")
            return
        label = "not labelled"
        if test.is_discriminated or test.is_favoured:
            label = f"people like this one were treated {'worse' if test.is_adverse else 'better'}"
        alike = "the same decision"
        if self.score:
            alike = f"a result at least as {'bad' if test.is_adverse else 'good'}"
        yield Text(f"{group}: {label}.", "bold")
        yield Text(
            f"{test.p_protected:.0%} of its {test.protected_neighbours:.0f} nearest protected "
            f"neighbours got {alike}, against {test.p_reference:.0%} of its "
            f"{test.reference_neighbours:.0f} nearest reference neighbours: a difference of "
            f"{100 * test.diff:.0f} points (interval {100 * test.diff_lower:.0f} to "
            f"{100 * test.diff_upper:.0f})."
            + " That can't prove what this one would have got otherwise."
            * (label != "not labelled")
        )

    def _table(self, case: Case) -> Table:
        table = ruled_table()
        for heading in ("Side", "Record", "Distance", "Decision"):
            table.add_column(heading, no_wrap=True)
        table.add_column("Differs in", overflow="fold")
        for side in ("protected", "reference"):
            neighbours = [neighbour for neighbour in case.neighbours if neighbour.side == side]
            for neighbour in neighbours[: self.most]:
                decision = neighbour.score or ("adverse" if neighbour.is_adverse else "favourable")
                table.add_row(
                    side,
                    Text(plain(str(neighbour.record_id))),
                    f"{neighbour.distance:.3f}",
                    Text(plain(decision) + f" ×{neighbour.weight:.3g}" * (neighbour.weight != 1)),  # noqa: RUF001
                    Text(_pairs(neighbour.differences) or "nothing"),
                )
            if len(neighbours) > self.most:
                table.add_row(side, "", "", "", f"and {len(neighbours) - self.most} more records")
        return table


def is_tested(engine: Engine, record_id: str) -> bool:
    return "situation_tests" in engine.result_names() and bool(_tests(engine, record_id))


def explain_record(engine: Engine, record_id: str, most: int | None) -> RecordExplanation:
    """Repeats the search for one record, from the stages that its audit left."""
    lacks = Stored(engine).lacks
    if {*lacks("situation_tests"), *lacks("record_neighbours")} - {_ASKED}:
        raise EvenhandError(
            "The situation tests, or the stages behind them, aren't in these results.\n"
            "Run the audit again, with situation testing on. For the first finding, ask for F1."
        )
    if not (tests := _tests(engine, record_id)):
        raise SettingsError(
            f"No record '{record_id}' was tested; only those of a protected group are.\n"
            "List them with `evenhand show situation_tests`. For the first finding, ask for F1."
        )
    stored = engine.stored()
    asked = Input(_ASKED, str, lambda: engine.load_rows(_ASKED, {"id": "varchar"}, [[record_id]]))
    runner = Runner(engine, None, [asked], None)
    runner.run(make_plan(load_project(), {"record_neighbours"}, stored, stored))
    columns = {a.attribute: f"value_{a.attribute_id}" for a in runner.rows("situation_attributes")}
    rows = sorted(
        runner.rows("record_neighbours"),
        key=lambda row: (row.side, round(row.distance or 0, 9), row.record_id),
    )
    record = next(row for row in rows if row.side == "record")
    values = {attribute: getattr(record, column) for attribute, column in columns.items()}

    def neighbour(row: SimpleNamespace) -> Neighbour:
        theirs = {attribute: getattr(row, column) for attribute, column in columns.items()}
        differences = {name: value for name, value in theirs.items() if value != values[name]}
        facts = row.record_id, row.side, row.distance, row.weight, row.is_adverse, row.score
        return Neighbour(*facts, differences)

    others = [row for row in rows if row.side != "record"]
    cases = [
        Case(
            vars(test),
            [neighbour(row) for row in others if row.comparison_id == test.comparison_id],
        )
        for test in tests
    ]
    most = _MOST_NEIGHBOURS if most is None else most
    return RecordExplanation(record.record_id, record.is_adverse, record.score, values, cases, most)


def _tests(engine: Engine, record_id: str) -> list[SimpleNamespace]:
    query = f"from situation_tests where cast(record_id as varchar) = {literal(record_id)}"
    return engine.select(f"select * {query} order by comparison_id")


def _pairs(values: dict[str, str | None]) -> str:
    return plain("; ".join(f"{name} = {value or '(missing)'}" for name, value in values.items()))

"""Repeat a loop's steps, and gather the rows that it collects."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from types import SimpleNamespace
from typing import Any

from evenhand.engines import Builder
from evenhand.models import Loop

_LARGE = 500_000  # rows


@dataclass(frozen=True)
class Step:
    """A table that a loop's step or a rerun made."""

    relation: str
    n_rows: int
    _engine: Builder

    @classmethod
    def of(cls, relation: str, engine: Builder) -> "Step":
        return cls(relation, engine.count(relation), engine)

    @cached_property
    def rows(self) -> list[SimpleNamespace]:
        return self._engine.rows(self.relation)

    @property
    def row(self) -> SimpleNamespace:
        return self.rows[0]

    def __str__(self) -> str:
        return self.relation


# Given a step's name and what its template sees: its select, "" to skip it, or a rerun's tables.
Prepare = Callable[[str, dict[str, Any]], str | SimpleNamespace]


class Repetition:
    def __init__(self, loop: Loop, engine: Builder, starts: Mapping[str, Any]) -> None:
        self._loop = loop
        self._engine = engine
        self._latest: dict[str, Any] = {
            step: Step.of(start, engine) if isinstance(start, str) else start
            for step, start in starts.items()
        }
        self._collected = [self._latest[step] for step in loop.collect if step in starts]

    def build(
        self,
        relation: str,
        over: Sequence[SimpleNamespace] | None,
        prepare: Prepare,
        report: Callable[[float], None],
    ) -> None:
        """One pass for each row of `over`, if any. A loop that collects nothing has no table."""
        last = self._loop.until_empty or self._loop.stop_if_empty
        with self._engine.workspace() as workspace:
            for number, this_pass, share in _passes(over):
                report(share)
                self._one_pass(workspace, number, this_pass, prepare)
                if last and not self._latest[last].n_rows:
                    break
            if self._collected:
                self._gather(relation, workspace)

    def _one_pass(
        self, workspace: str, number: int, this_pass: SimpleNamespace | None, prepare: Prepare
    ) -> None:
        loop, engine, latest = self._loop, self._engine, self._latest
        done: list[str] = []
        for step in loop.steps:
            state = {"number": number, "this_pass": this_pass, "latest": dict(latest)}
            work = prepare(step, state | {"done": list(done), "collected": self._union()})
            if not isinstance(work, str):
                latest[step] = work
            elif work:
                table = f"{workspace}.{step}" + (f"_{number}" if step in loop.collect else "")
                latest[step] = Step(table, engine.create_table(table, work), engine)
                done.append(step)
                if step in loop.collect:
                    self._collected.append(latest[step])
            if step == loop.stop_if_empty and not latest[step].n_rows:
                return

    def _gather(self, relation: str, workspace: str) -> None:
        """Large parts move one at a time, so that the rows are never held twice."""
        own = (part for part in self._collected[1:] if part.relation.startswith(workspace))
        large = [part for part in own if part.n_rows > _LARGE]
        self._engine.create_table(relation, f"select * from {self._union(without=large)}")
        for part in large:
            self._engine.move_rows(part.relation, relation)

    def _union(self, without: Sequence[Step] = ()) -> Step:
        parts = [part for part in self._collected if part not in without]
        union = " union all ".join(f"select * from {part}" for part in parts)
        return Step(f"({union})", sum(part.n_rows for part in parts), self._engine)


def _passes(
    over: Sequence[SimpleNamespace] | None,
) -> Iterator[tuple[int, SimpleNamespace | None, float]]:
    """Each pass's number, its row, and a guess at how much of the loop is done."""
    if over is None:
        return ((number, None, 1 - 0.9**number) for number in count())
    return ((number, row, number / len(over)) for number, row in enumerate(over))

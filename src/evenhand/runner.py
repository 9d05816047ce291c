"""Build models in order. The runner knows the kinds of model, and no analysis by name."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count
from time import perf_counter
from types import SimpleNamespace
from typing import Any

from evenhand.engines.duckdb import Engine
from evenhand.errors import DataError, SettingsError
from evenhand.planning import Plan
from evenhand.project import Loop, Model
from evenhand.settings.design import Design
from evenhand.templating import template

# Called with what is being built, and the share of the run that is done.
Progress = Callable[[str, float], None]


@dataclass(frozen=True)
class Input:
    """A table that Python supplies, and that models `ref()` like any other."""

    name: str
    fingerprint: Callable[[], str]
    load: Callable[[], str]  # returns the relation


@dataclass(frozen=True)
class Step:
    """The table that a loop's step last made."""

    relation: str
    n_rows: int
    _engine: Engine

    @cached_property
    def row(self) -> SimpleNamespace:
        return self._engine.rows(self.relation)[0]

    def __str__(self) -> str:
        return self.relation


class Runner:
    def __init__(
        self,
        engine: Engine,
        design: Design | None,
        inputs: Iterable[Input],
        progress: Progress | None,
    ) -> None:
        self.statements: dict[str, list[str]] = defaultdict(list)
        self.seconds: dict[str, float] = {}
        self._engine = engine
        self._design = design
        self._inputs = {source.name: source for source in inputs}
        self._progress = progress or (lambda name, share: None)
        self._relations: dict[str, str] = {}
        self.rows = cache(lambda name: engine.rows(self.ref(name)))

    def run(self, plan: Plan) -> None:
        self._relations |= {model.name: self._engine.stored_relation(model) for model in plan.fresh}
        releases = _releases(plan.build)
        for i, model in enumerate(plan.build):

            def report(share: float, name: str = model.name, i: int = i) -> None:
                self._progress(name, (i + share) / len(plan.build))

            report(0)
            started = perf_counter()
            self._build(model, report)
            self.seconds[model.name] = perf_counter() - started
            for name in releases[model.name]:
                self._engine.drop(self._relations[name])

    def ref(self, name: str) -> str:
        if name not in self._relations:
            self._relations[name] = self._inputs[name].load()
        return self._relations[name]

    def context(self) -> dict[str, Any]:
        """What a template can read, besides macros."""
        return {
            "audit": self._design,
            "ref": self.ref,
            "rows": self.rows,
            "row": lambda name: self.rows(name)[0],
        }

    def _build(self, model: Model, report: Callable[[float], None]) -> None:
        relation = self._relations[model.name] = self._engine.work_relation(model.name, model.kind)
        if model.loop:
            self._repeat(model, model.loop, relation, report)
        elif model.kind == "view":
            self._engine.create_view(relation, self._sql(model, model.name))
        elif model.kind == "check":
            self._check(model)
        else:
            self._engine.create_table(relation, self._sql(model, model.name))

    def _check(self, model: Model) -> None:
        """A check selects offending rows. It may render as nothing when it doesn't apply."""
        sql = self._sql(model, model.name)
        if sql and (offenders := self._engine.select(sql, model.name)):
            message = self._render(model.message, offenders=offenders, first=offenders[0])
            if model.blames != "nobody":
                raise (DataError if model.blames == "data" else SettingsError)(message)
            logging.getLogger("evenhand").warning(message)

    def _repeat(
        self, model: Model, loop: Loop, relation: str, report: Callable[[float], None]
    ) -> None:
        """A step that renders as nothing is skipped. A loop that collects nothing has no table."""
        engine = self._engine
        starts = {step: self.ref(name) for step, name in loop.start.items()}
        latest = {step: Step(start, engine.count(start), engine) for step, start in starts.items()}
        collected = [latest[step] for step in loop.collect if step in latest]
        with engine.workspace() as workspace:
            for number, this_pass, share in self._passes(loop):
                report(share)
                done: list[str] = []
                for step in loop.steps:
                    so_far = Step(_union(collected), sum(part.n_rows for part in collected), engine)
                    state = {"latest": latest, "collected": so_far, "done": done}
                    if sql := self._sql(model, step, this_pass=this_pass, **state):
                        name = f"{workspace}.{step}" + f"_{number}" * (step in loop.collect)
                        latest[step] = Step(name, engine.create_table(name, sql), engine)
                        collected += [latest[step]] * (step in loop.collect)
                        done.append(step)
                if loop.until_empty and not latest[loop.until_empty].n_rows:
                    break
            if collected:
                self._gather(relation, collected, workspace)

    def _gather(self, relation: str, parts: Sequence[Step], workspace: str) -> None:
        """Large parts move one at a time, so that the rows are never held twice."""
        large = [p for p in parts[1:] if p.n_rows > 500_000 and p.relation.startswith(workspace)]
        together = [part for part in parts if part not in large]
        self._engine.create_table(relation, f"select * from {_union(together)}")
        for part in large:
            self._engine.move_rows(part.relation, relation)

    def _passes(self, loop: Loop) -> Iterator[tuple[int, SimpleNamespace | None, float]]:
        """Each pass's number, its row, and a guess at how much of the loop is done."""
        if not loop.over:
            return ((number, None, 1 - 0.9**number) for number in count())
        rows = self.rows(loop.over)
        return ((number, row, number / len(rows)) for number, row in enumerate(rows))

    def _sql(self, model: Model, name: str, **variables: Any) -> str:
        sql = self._render(model.templates[name], **variables)
        if all(line.lstrip().startswith("--") or not line.strip() for line in sql.splitlines()):
            return ""
        self.statements[model.name].append(sql)
        return sql

    def _render(self, source: str, **variables: Any) -> str:
        return template(source, self._engine.name).render(self.context() | variables).strip()


def _union(steps: Sequence[Step]) -> str:
    return f"({' union all '.join(f'select * from {step}' for step in steps)})"


def _releases(build: Sequence[Model]) -> dict[str, list[str]]:
    """For each model, the temporary tables that nothing needs once it is built."""
    models = {model.name: model for model in build}

    def tables(model: Model) -> Iterator[str]:
        for name in model.inputs:
            is_view = name in models and models[name].kind == "view"
            yield from tables(models[name]) if is_view else [name]

    last_readers = {name: model.name for model in build for name in tables(model)}
    releases = defaultdict(list)
    for name, reader in last_readers.items():
        if name in models and models[name].kind == "temporary":
            releases[reader].append(name)
    return releases

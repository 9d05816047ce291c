"""Build models in order. The runner knows the kinds of model, and no analysis by name."""

import logging
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import count
from time import perf_counter
from types import SimpleNamespace
from typing import Any

from evenhand.engines import Builder
from evenhand.engines.duckdb_errors import require_one_select
from evenhand.errors import DataError, SettingsError
from evenhand.models import Loop, Model, Rerun
from evenhand.planning import Plan
from evenhand.settings.design import Design
from evenhand.templating import template
from evenhand.user_models import blaming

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
    """A table that a loop's step or a rerun made."""

    relation: str
    n_rows: int
    _engine: Builder

    @cached_property
    def rows(self) -> list[SimpleNamespace]:
        return self._engine.rows(self.relation)

    @property
    def row(self) -> SimpleNamespace:
        return self.rows[0]

    def __str__(self) -> str:
        return self.relation


class Runner:
    def __init__(
        self,
        engine: Builder,
        design: Design | None,
        inputs: Iterable[Input],
        progress: Progress | None,
        prefix: str = "",
    ) -> None:
        """A rerun has a runner of its own, whose tables' names have the `prefix`."""
        self._prefix = prefix
        self._on: frozenset[str] = frozenset()
        self._skipped: set[str] = set()  # models that rendered as nothing, or need one that did
        self.statements: dict[str, list[str]] = defaultdict(list)
        self.seconds: dict[str, float] = {}
        self._engine = engine
        self._design = design
        self._inputs = {source.name: source for source in inputs}
        self._progress = progress or (lambda name, share: None)
        self._relations: dict[str, Any] = {}  # for a rerun, its tables by name
        self.rows = cache(lambda name: engine.rows(self.ref(name)))

    def run(self, plan: Plan, keep: Container[str] = ()) -> None:
        self._relations |= {model.name: self._engine.stored_relation(model) for model in plan.fresh}
        self._on = plan.on | set(() if self._prefix else self._inputs)
        releases = _releases(plan.build)
        for i, model in enumerate(plan.build):

            def report(share: float, name: str = model.name, i: int = i) -> None:
                self._progress(name, (i + share) / len(plan.build))

            report(0)
            started = perf_counter()
            self._build(model, report)
            self.seconds[model.name] = perf_counter() - started
            for name in releases[model.name]:
                if name not in keep and name not in self._skipped:
                    self._drop(name)

    def ref(self, name: str) -> Any:
        if name not in self._relations:
            self._relations[name] = self._inputs[name].load()
        return self._relations[name]

    def context(self) -> dict[str, Any]:
        """What a template can read, besides macros."""
        return {
            "audit": self._design,
            "ref": self.ref,
            "is_on": lambda name: name in self._on and name not in self._skipped,
            "rows": self.rows,
            "row": lambda name: self.rows(name)[0],
        }

    def _build(self, model: Model, report: Callable[[float], None]) -> None:
        relation = self._engine.work_relation(self._prefix + model.name, model.kind)
        self._relations[model.name] = relation
        if self._skipped.intersection(model.required).difference(model.after):
            self._skipped.add(model.name)
        elif model.loop:
            self._repeat(model, model.loop, relation, report)
        elif model.reruns:
            self._relations[model.name] = self._rerun(model.name, model.reruns[model.name], {})
        elif model.kind == "view":
            self._engine.create_view(relation, self._sql(model, model.name))
        elif model.kind == "check":
            if not (self._prefix and model.blames == "nobody"):  # a rerun repeats no warning
                self._check(model)
        elif not model.is_bundled:
            with blaming(model.path):
                sql = self._sql(model, model.name)
                require_one_select(sql, str(model.path))
                self._engine.create_table(relation, sql)
        elif sql := self._sql(model, model.name):
            self._engine.create_table(relation, sql)
        else:
            self._skipped.add(model.name)

    def _check(self, model: Model) -> None:
        """A check selects offending rows. It may render as nothing when it doesn't apply."""
        sql = self._sql(model, model.name)
        if sql and (offenders := self._engine.select(sql, model.name)):
            message = self._render(model.message, offenders=offenders, first=offenders[0])
            if model.blames != "nobody":
                raise (DataError if model.blames == "data" else SettingsError)(message)
            logging.getLogger("evenhand").warning(message)

    def _drop(self, name: str) -> None:
        made = self._relations[name]
        if isinstance(made, str):
            self._engine.drop(made)
            return
        for table in map(str, vars(made).values()):
            if f".{self._prefix}{name}__" in table:  # else no stand-in changed it, so it is shared
                self._engine.drop(table)

    def _rerun(self, name: str, rerun: Rerun, latest: Mapping[str, Any]) -> SimpleNamespace:
        def given(model: str) -> Input:
            stand_in = rerun.replace.get(model, model)
            is_step = model in rerun.replace and stand_in in latest
            return Input(
                model, str, lambda: str(latest[stand_in]) if is_step else self.ref(stand_in)
            )

        inputs = map(given, [*rerun.inputs, *rerun.replace])
        design = getattr(self._design, rerun.audit) if rerun.audit else self._design
        inner = Runner(self._engine, design, inputs, None, f"{self._prefix}{name}__")
        build = [replace(m, kind="temporary") if m.is_stored else m for m in rerun.between]
        on = rerun.on - self._skipped.difference(model.name for model in build)
        inner.run(Plan(build, [], on), keep=rerun.models)
        return SimpleNamespace(**{model: self._step(inner.ref(model)) for model in rerun.models})

    def _step(self, relation: str) -> Step:
        return Step(relation, self._engine.count(relation), self._engine)

    def _repeat(
        self, model: Model, loop: Loop, relation: str, report: Callable[[float], None]
    ) -> None:
        """A step that renders as nothing is skipped. A loop that collects nothing has no table."""
        engine = self._engine
        starts = {step: self.ref(name) for step, name in loop.start.items()}
        latest: dict[str, Any] = {
            step: self._step(start) if isinstance(start, str) else start
            for step, start in starts.items()
        }
        collected = [latest[step] for step in loop.collect if step in latest]
        with engine.workspace() as workspace:
            for number, this_pass, share in self._passes(loop):
                report(share)
                done: list[str] = []
                for step in loop.steps:
                    so_far = Step(_union(collected), sum(part.n_rows for part in collected), engine)
                    state = {"latest": dict(latest), "collected": so_far, "done": list(done)}
                    if rerun := model.reruns.get(step):
                        latest[step] = self._rerun(f"{model.name}_{step}", rerun, latest)
                    elif sql := self._sql(model, step, this_pass=this_pass, number=number, **state):
                        name = f"{step}_{number}" if step in loop.collect else step
                        table = f"{workspace}.{name}"
                        latest[step] = Step(table, engine.create_table(table, sql), engine)
                        done.append(step)
                        if step in loop.collect:
                            collected.append(latest[step])
                    if step == loop.stop_if_empty and not latest[step].n_rows:
                        break
                last = loop.until_empty or loop.stop_if_empty
                if last and not latest[last].n_rows:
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

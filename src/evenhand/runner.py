"""Build models in order. The runner knows the kinds of model, and no analysis by name."""

import logging
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from time import perf_counter
from types import SimpleNamespace
from typing import Any

from evenhand.engines import Builder
from evenhand.errors import DataError, SettingsError
from evenhand.loops import Repetition, Step
from evenhand.models import Loop, Model, Rerun
from evenhand.planning import Plan
from evenhand.settings.design import Design
from evenhand.templating import template
from evenhand.user_models import blaming, one_select

# Called with what is being built, and the share of the run that is done.
Progress = Callable[[str, float], None]


@dataclass(frozen=True)
class Input:
    """A table that Python supplies, and that models `ref()` like any other."""

    name: str
    fingerprint: Callable[[], str]
    load: Callable[[], str]  # returns the relation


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
            for spent in releases[model.name]:
                if spent.name not in keep and spent.name not in self._skipped:
                    self._drop(spent)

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
                self._engine.create_table(relation, one_select(self._sql(model, model.name), model))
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

    def _drop(self, model: Model) -> None:
        made = self._relations[model.name]
        if isinstance(made, str):
            self._engine.drop(made)
            return
        for inner in model.reruns[model.name].between:  # its other tables are shared
            if table := vars(made).get(inner.name):
                self._engine.drop(table.relation)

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
        tables = {model: Step.of(inner.ref(model), self._engine) for model in rerun.models}
        return SimpleNamespace(**tables)

    def _repeat(
        self, model: Model, loop: Loop, relation: str, report: Callable[[float], None]
    ) -> None:
        def prepare(step: str, state: dict[str, Any]) -> str | SimpleNamespace:
            if rerun := model.reruns.get(step):
                return self._rerun(f"{model.name}_{step}", rerun, state["latest"])
            return self._sql(model, step, **state)

        starts = {step: self.ref(name) for step, name in loop.start.items()}
        over = self.rows(loop.over) if loop.over else None
        Repetition(loop, self._engine, starts).build(relation, over, prepare, report)

    def _sql(self, model: Model, name: str, **variables: Any) -> str:
        sql = self._render(model.templates[name], **variables)
        if all(line.lstrip().startswith("--") or not line.strip() for line in sql.splitlines()):
            return ""
        self.statements[model.name].append(sql)
        return sql

    def _render(self, source: str, **variables: Any) -> str:
        return template(source, self._engine.name).render(self.context() | variables).strip()


def _releases(build: Sequence[Model]) -> dict[str, list[Model]]:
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
            releases[reader].append(models[name])
    return releases

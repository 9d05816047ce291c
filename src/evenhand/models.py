"""What a model is, and what it reads. docs/architecture.md explains the keys that declare one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from evenhand.resources import ROOT

USERS_FOLDER = "models"  # what selectors call the folder of a user's own models

_REFERENCE = re.compile(r"""\b(?:ref|rows|row|is_on)\(\s*['"](\w+)['"]\s*\)""")
_OPTIONAL = re.compile(r"""\bis_on\(\s*['"](\w+)['"]\s*\)""")
_SETTING = re.compile(r"\baudit((?:\.\w+)+)")
_TAG = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)


@dataclass(frozen=True)
class Rerun:
    """Models built once more, with other tables standing in for some of their ancestors."""

    replace: Mapping[str, str]  # model -> the model or step that stands in for it
    models: Sequence[str]
    audit: str | None = None  # a Design within the Design; all ancestors are then built again
    on: frozenset[str] = field(default=frozenset(), repr=False)  # the models switched on for it
    between: Sequence["Model"] = field(default=(), repr=False)  # what that takes, in order

    @property
    def inputs(self) -> list[str]:
        own = {model.name for model in self.between}
        needed = [name for model in self.between for name in model.inputs]
        needed += [] if self.audit else self.models
        return [*self.replace.values(), *(n for n in needed if n not in {*own, *self.replace})]


@dataclass(frozen=True)
class Loop:
    """Steps that the runner repeats. The model's rows are all that the `collect` steps return."""

    folder: str  # beside the YAML, with one file for each step
    steps: Sequence[str]
    collect: Sequence[str]
    start: Mapping[str, str] = field(default_factory=dict)  # step -> model with its first rows
    over: str | None = None  # one pass for each row of this model, or else
    until_empty: str | None = None  # passes until this step returns no rows
    stop_if_empty: str | None = None  # the same, but the rest of that last pass is skipped


@dataclass(frozen=True)
class Model:
    name: str
    path: Path  # a .sql file, or a loop's folder of steps
    kind: Literal["result", "stage", "temporary", "view", "check"] = "temporary"
    folder: str = USERS_FOLDER  # under sql/
    description: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    order_by: str = "all"
    analysis: Sequence[str] = ()
    after: Sequence[str] = ()
    optional: Sequence[str] = ()
    every_run: bool = False
    tests: Sequence[Mapping[str, Any]] = ()
    message: str = ""
    blames: Literal["settings", "data", "nobody"] = "settings"
    loop: Loop | None = None
    reruns: Mapping[str, Rerun] = field(default_factory=dict)  # by step, or by its own name

    @property
    def is_stored(self) -> bool:
        return self.kind in ("result", "stage")

    @property
    def is_bundled(self) -> bool:
        return self.folder != USERS_FOLDER

    def describe(self, column: str) -> str | None:
        return self.columns.get(column) or self.columns.get("*")

    @cached_property
    def templates(self) -> dict[str, str]:
        """The Jinja text of the model, or of each of its steps."""
        return {name: file.read_text(encoding="utf-8-sig") for name, file in self.files.items()}

    @property
    def files(self) -> dict[str, Path]:
        steps = self.loop.steps if self.loop else []
        files = {step: self.path / f"{step}.sql" for step in steps} or {self.name: self.path}
        return {name: file for name, file in files.items() if name not in self.reruns}

    @cached_property
    def inputs(self) -> list[str]:
        names = [*self.after, *_REFERENCE.findall(self._code)]
        if self.loop:
            names += [*self.loop.start.values(), *filter(None, [self.loop.over])]
        steps = self.loop.steps if self.loop else []
        names += [n for rerun in self.reruns.values() for n in rerun.inputs if n not in steps]
        return list(dict.fromkeys(names))

    @cached_property
    def required(self) -> set[str]:
        """The inputs without which it can't be built."""
        return set(self.inputs) - {*self.optional, *_OPTIONAL.findall(self._code)}

    @cached_property
    def settings(self) -> list[list[str]]:
        """The paths into `audit` that the templates read."""
        return [path.split(".")[1:] for path in sorted(set(_SETTING.findall(self._code)))]

    @cached_property
    def _code(self) -> str:
        return " ".join(_TAG.findall(" ".join([*self.templates.values(), self.message])))


def declare(
    name: str, folder: Path, declaration: dict[str, Any], shared: Mapping[str, str]
) -> Model:
    declaration["folder"] = folder.relative_to(ROOT / "sql").as_posix()
    columns = declaration.get("columns", {})
    declaration["columns"] = {column: text or shared[column] for column, text in columns.items()}
    if isinstance(declaration.get("analysis"), str):
        declaration["analysis"] = [declaration["analysis"]]
    if "rerun" in declaration:
        declaration["reruns"] = {name: Rerun(**declaration.pop("rerun"))}
    if "loop" in declaration:
        keys = dict(declaration.pop("loop"))
        declaration["reruns"] = {step: Rerun(**it) for step, it in keys.pop("reruns", {}).items()}
        loop = Loop(**keys)
        return Model(name, (folder / loop.folder).resolve(), loop=loop, **declaration)
    return Model(name, folder / f"{name}.sql", **declaration)

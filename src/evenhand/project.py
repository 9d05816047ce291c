"""The models under sql/: what each one is, what it reads, and which ones a selector means."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

import yaml

from evenhand.errors import SettingsError, suggest
from evenhand.resources import ROOT

_REFERENCE = re.compile(r"\b(?:ref|rows|row)\('(\w+)'\)")
_SETTING = re.compile(r"\baudit((?:\.\w+)+)")
_TAG = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)


@dataclass(frozen=True)
class Loop:
    """Steps that the runner repeats. The model's rows are all that the `collect` steps return."""

    folder: str  # beside the YAML, with one file for each step
    steps: Sequence[str]
    collect: Sequence[str]
    start: Mapping[str, str] = field(default_factory=dict)  # step -> model with its first rows
    over: str | None = None  # one pass for each row of this model, or else
    until_empty: str | None = None  # passes until this step returns no rows


@dataclass(frozen=True)
class Model:
    """docs/architecture.md explains the keys of the YAML that declares a model."""

    name: str
    path: Path  # a .sql file, or a loop's folder of steps
    kind: Literal["result", "stage", "temporary", "view", "check"] = "temporary"
    description: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    order_by: str = "all"
    analysis: str | None = None
    after: Sequence[str] = ()
    message: str = ""
    blames: Literal["settings", "data", "nobody"] = "settings"
    loop: Loop | None = None

    @property
    def is_stored(self) -> bool:
        return self.kind in ("result", "stage")

    @property
    def folder(self) -> str:
        return self.path.parent.resolve().relative_to((ROOT / "sql").resolve()).as_posix()

    @cached_property
    def templates(self) -> dict[str, str]:
        """The Jinja text of the model, or of each of its steps."""
        files = (
            [self.path / f"{step}.sql" for step in self.loop.steps] if self.loop else [self.path]
        )
        return {file.stem: file.read_text(encoding="utf-8") for file in files}

    @cached_property
    def inputs(self) -> list[str]:
        names = [*self.after, *_REFERENCE.findall(self._code)]
        if self.loop:
            names += [*self.loop.start.values(), *filter(None, [self.loop.over])]
        return list(dict.fromkeys(names))

    @cached_property
    def settings(self) -> list[list[str]]:
        """The paths into `audit` that the templates read."""
        return [path.split(".")[1:] for path in sorted(set(_SETTING.findall(self._code)))]

    @cached_property
    def _code(self) -> str:
        return " ".join(_TAG.findall(" ".join([*self.templates.values(), self.message])))


class Project:
    def __init__(self, models: Iterable[Model]) -> None:
        self.models = {model.name: model for model in models}

    def ordered(self) -> list[Model]:
        """Every model, after its inputs in the order that it names them, `after` first."""
        ordered: dict[str, Model] = {}

        def visit(name: str) -> None:
            if name in self.models and name not in ordered:
                for earlier in self.models[name].inputs:
                    visit(earlier)
                ordered[name] = self.models[name]

        for name in self.models:
            visit(name)
        return list(ordered.values())

    def select(self, selectors: Sequence[str], excluded: Sequence[str] = ()) -> set[str]:
        """Models by dbt's syntax. Excluding a model excludes the ones that need it."""
        chosen = self._match(selectors) if selectors else set(self.models)
        return chosen - self.descendants(self._match(excluded))

    def switched_off(self, analyses: Container[str]) -> set[str]:
        """The models that belong to, or need, an analysis that isn't among these."""
        off = [m for m in self.models.values() if m.analysis and m.analysis not in analyses]
        return self.descendants({model.name for model in off})

    def ancestors(self, names: set[str]) -> set[str]:
        found = set(names)
        for model in reversed(self.ordered()):
            if model.name in found:
                found.update(model.inputs)
        return found & set(self.models)

    def descendants(self, names: set[str]) -> set[str]:
        found = set(names)
        for model in self.ordered():
            if found.intersection(model.inputs):
                found.add(model.name)
        return found

    def _match(self, selectors: Sequence[str]) -> set[str]:
        found: set[str] = set()
        for selector in " ".join(selectors).split():
            name = selector.strip("+")
            folder = name.removeprefix("path:").rstrip("/") + "/"
            in_folder = {
                model.name
                for model in self.models.values()
                if f"{model.folder}/".startswith(folder)
            }
            if not (matched := {name} if name in self.models else in_folder):
                advice = suggest(name, self.models, "models")
                raise SettingsError(f"There is no model '{name}'.\n{advice}")
            found |= self.ancestors(matched) if selector.startswith("+") else matched
            found |= self.descendants(matched) if selector.endswith("+") else matched
        return found


@cache
def load_project() -> Project:
    """Every .sql file and loop under sql/ is declared in a YAML file beside it."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    index = yaml.load((ROOT / "sql" / "project.yml").read_bytes(), loader)
    return Project(
        _model(name, file.parent, declaration, index["columns"])
        for file in (ROOT / "sql" / name for name in index["models"])
        for name, declaration in yaml.load(file.read_bytes(), loader).items()
    )


def _model(
    name: str, folder: Path, declaration: dict[str, Any], shared: Mapping[str, str]
) -> Model:
    columns = declaration.get("columns", {})
    declaration["columns"] = {column: text or shared[column] for column, text in columns.items()}
    if "loop" in declaration:
        loop = Loop(**declaration.pop("loop"))
        return Model(name, (folder / loop.folder).resolve(), loop=loop, **declaration)
    return Model(name, folder / f"{name}.sql", **declaration)

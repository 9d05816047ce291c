"""The graph of models: their order, their switches, and which ones a selector means."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from evenhand.errors import SettingsError, suggest
from evenhand.models import Model, Rerun, declare
from evenhand.resources import ROOT, bundled_yaml


class Project:
    def __init__(self, models: Iterable[Model], off: Iterable[Model] = ()) -> None:
        self.models = {model.name: model for model in models}
        self.off = list(off)
        self._declared = self.models | {model.name: model for model in self.off}

    def ordered(self) -> list[Model]:
        """Every model, after its inputs in the order that it names them, `after` first."""
        return [self.models[name] for name in self._order]

    @cached_property
    def _order(self) -> list[str]:
        ordered: dict[str, Model] = {}

        def visit(name: str) -> None:
            if name in self.models and name not in ordered:
                for earlier in self.models[name].inputs:
                    visit(earlier)
                ordered[name] = self.models[name]

        for name in self.models:
            visit(name)
        return list(ordered)

    def select(self, selectors: Sequence[str], excluded: Sequence[str] = ()) -> set[str]:
        """Models by dbt's syntax. Excluding a model excludes the ones that need it."""
        chosen = self._match(selectors) if selectors else set(self.models)
        return chosen - self.descendants(self._match(excluded))

    def switched_on(
        self, analyses: Collection[str], nested: Mapping[str, Collection[str]] | None = None
    ) -> "Project":
        """Without the models that belong to, or need, an analysis that isn't among these.

        `nested` has the analyses of each other audit that a rerun may name.
        """
        off: dict[str, Model] = {}
        for model in self.ordered():
            if set(model.analysis) - set(analyses) or not model.required.isdisjoint(off):
                off[model.name] = model
        project = Project((m for m in self.models.values() if m.name not in off), off.values())
        others = {name: self.switched_on(theirs) for name, theirs in (nested or {}).items()}
        for model in project.ordered():
            if model.reruns:
                reruns = {
                    name: (others[rerun.audit] if rerun.audit else project)._trace(rerun)
                    for name, rerun in model.reruns.items()
                }
                project.models[model.name] = replace(model, reruns=reruns)
        return Project(project.models.values(), off.values())  # tracing added inputs: order anew

    def _trace(self, rerun: Rerun) -> Rerun:
        """Find the models that lie between the replaced ones and the wanted ones."""
        wanted = [name for name in rerun.models if name in self.models]
        needed, ordered = set(wanted), self.ordered()
        for model in reversed(ordered):
            if model.name in needed and model.name not in rerun.replace:
                needed.update(model.inputs)
        needed -= set(rerun.replace)
        changed = {name for name, stand_in in rerun.replace.items() if stand_in != name}
        between = []
        for model in ordered:
            if model.name in needed and (rerun.audit or changed.intersection(model.inputs)):
                changed.add(model.name)
                between.append(model)
        return replace(rerun, models=wanted, on=frozenset(self.models), between=between)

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
                for model in self._declared.values()
                if f"{model.folder}/".startswith(folder)
            }
            if not (matched := {name} if name in self._declared else in_folder):
                advice = suggest(name, self._declared, "models")
                raise SettingsError(f"There is no model '{name}'.\n{advice}")
            found |= self.ancestors(matched) if selector.startswith("+") else matched
            found |= self.descendants(matched) if selector.endswith("+") else matched
        return found & set(self.models)


@cache
def project_file() -> Any:
    return bundled_yaml((ROOT / "sql" / "project.yml").read_bytes())


@cache
def load_project() -> Project:
    """Every .sql file and loop under sql/ is declared in a YAML file beside it."""
    index = project_file()
    folders = (ROOT / "sql" / name for name in index["folders"])
    models: dict[str, Model] = {}
    for file in dict.fromkeys(file for path in folders for file in sorted(path.rglob("*.yml"))):
        for name, declaration in bundled_yaml(file.read_bytes()).items():
            assert name not in models, f"the model {name} is declared twice"
            models[name] = declare(name, file.parent, dict(declaration), index["columns"])
    return Project(models.values())

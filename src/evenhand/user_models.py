"""A user's own models: the .sql files in the folder that `models` names, and YAML beside them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from jinja2 import TemplateError
from pydantic import TypeAdapter, ValidationError

from evenhand.engines.duckdb_errors import require_one_select
from evenhand.errors import EvenhandError, SettingsError, suggest
from evenhand.models import Model
from evenhand.project import Project, load_project
from evenhand.settings.reading import parse_yaml
from evenhand.settings.schema.base import Section, Text

TESTS_FOLDER = "tests"


class Declaration(Section):
    description: Text = ""
    columns: dict[Text, Text] = {}  # noqa: RUF012 (pydantic copies defaults)
    tests: list[dict[str, Any]] = []  # noqa: RUF012


def with_user_models(folder: Path | None, place: str) -> Project:
    """The bundled models, and the user's. Theirs may read any table, so they are never fresh."""
    bundled = load_project()
    if folder is None:
        return bundled
    if not folder.is_dir():
        raise SettingsError(f"There is no folder {folder} ({place}).\nCheck the path.")
    declarations = _read_declarations(folder)
    models: dict[str, Model] = {}
    for file in sorted(folder.rglob("*.sql")):
        if file.relative_to(folder).parts[0] == TESTS_FOLDER:
            continue
        if not re.fullmatch(r"[a-z][a-z0-9_]*", file.stem) or file.stem in bundled.models | models:
            raise SettingsError(
                f"A model can't be named '{file.stem}' ({file}).\nRename the file: use lower-case "
                "letters, digits and _, and a name that no other model has (see `evenhand ls`)."
            )
        declared = declarations.pop(file.stem, Declaration())
        models[file.stem] = Model(file.stem, file, "result", every_run=True, **dict(declared))
    for name in declarations:
        advice = suggest(name, models, "models there") if models else f"Write {name}.sql."
        raise SettingsError(f"'{name}' is described in {folder}, but has no .sql file.\n{advice}")
    project = Project([*bundled.models.values(), *models.values()])
    for model in models.values():
        require_results(model, project)
    _refuse_cycles(models)
    return project


def require_results(model: Model, project: Project) -> None:
    """Only result tables keep their layout from one release to the next."""
    results = [name for name, other in project.models.items() if other.kind == "result"]
    with blaming(model.path):
        unknown = [name for name in model.inputs if name not in results]
    if unknown:
        raise SettingsError(
            f"There is no result table '{unknown[0]}' to ref() ({model.path}).\n"
            f"{suggest(unknown[0], results, 'tables')}"
        )


def one_select(sql: str, model: Model) -> str:
    require_one_select(sql, str(model.path))
    return sql


@contextmanager
def blaming(file: Path) -> Iterator[None]:
    """A fault in a user's template or SQL is a fault of the settings, in this file."""
    try:
        yield
    except UnicodeError:
        raise SettingsError(f"{file} isn't UTF-8 text.\nSave it as UTF-8.") from None
    except SettingsError:
        raise
    except (TemplateError, EvenhandError, LookupError, TypeError, ValueError) as error:
        line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
        raise SettingsError(f"Can't run {file}{line}.\n{error}") from None


def _read_declarations(folder: Path) -> dict[str, Declaration]:
    declarations: dict[str, Declaration] = {}
    for file in sorted([*folder.rglob("*.yml"), *folder.rglob("*.yaml")]):
        content = parse_yaml(file.read_bytes(), str(file)) or {}
        try:
            declarations |= TypeAdapter(dict[str, Declaration]).validate_python(content)
        except ValidationError as error:
            where = ".".join(map(str, error.errors()[0]["loc"]))
            raise SettingsError(
                f"Can't use '{where}' ({file}).\n"
                "Under each model's name, give any of `description`, `columns` and `tests`."
            ) from None
    return declarations


def _refuse_cycles(models: dict[str, Model]) -> None:
    try:
        TopologicalSorter({name: model.inputs for name, model in models.items()}).prepare()
    except CycleError as error:
        raise SettingsError(
            f"Models read each other in a circle: {' -> '.join(error.args[1])}.\n"
            "Remove one of those ref() calls."
        ) from None

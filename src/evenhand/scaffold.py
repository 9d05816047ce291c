"""`evenhand init`: profile a table, and write a commented audit.yml for it."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

from jinja2 import Environment, StrictUndefined

from evenhand.errors import SettingsError
from evenhand.job import prepare
from evenhand.planning import make_plan
from evenhand.project import load_project
from evenhand.request import Request
from evenhand.resources import DEFAULT_DATABASE, ROOT
from evenhand.runner import Runner
from evenhand.settings.conditions import parse_condition
from evenhand.settings.design import Design
from evenhand.wording import plain

_GROUP_WORDS = re.compile(r"(?i)(^|[\W_])(sex|gender|race|ethnicity|religion|disability)$")
_DECISION_WORDS = re.compile(r"(?i)outcome|decision|result|class|label|target|action")


def write_settings(request: Request, file: Path) -> bool:
    """Returns whether the file is ready to run. What the request lacks is only suggested."""
    if file.exists():
        raise SettingsError(f"{file} exists already.\nEdit it, or name another file with --config.")
    with prepare(request, read_only=True) as job:
        design = job.design
        # A profile needs no question: no row is adverse, and every column may be an attribute.
        unasked = replace(
            design,
            adverse=parse_condition("false", [], ""),
            groups=(),
            columns=tuple(replace(column, role="attribute") for column in design.columns),
        )
        project = load_project().switched_on(unasked.analyses | {"groups", "decision"})
        runner = Runner(job.builder, unasked, job.inputs, None)
        runner.run(make_plan(project, {"column_samples"}, {}, {}))
        columns = runner.rows("column_samples")
    file.write_text(_render(request, design, columns, file.parent), encoding="utf-8")
    return bool(design.groups and (design.adverse or design.score_column))


def _render(request: Request, design: Design, columns: list[SimpleNamespace], folder: Path) -> str:
    settings = request.settings
    assert settings.source
    source = settings.source.model_dump(exclude_defaults=True)
    if settings.source.path:
        source["path"] = os.path.relpath(settings.source.path, folder)
    given = settings.model_dump(
        mode="json",
        by_alias=True,
        exclude_unset=True,
        exclude={"source", "adverse", "groups", "database"},
    )
    given = {key: False if value is None else value for key, value in given.items()}
    if settings.database and settings.database != DEFAULT_DATABASE:
        given["database"] = os.path.relpath(settings.database, folder)
    few_valued = [column for column in columns if 2 <= column.n_values <= 12] or columns
    decisions = [column for column in few_valued if _DECISION_WORDS.search(column.attribute)]
    groups = [column for column in few_valued if _GROUP_WORDS.search(column.attribute)]
    environment = Environment(
        undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"yaml": _yaml, "plain": plain}
    template = (ROOT / "seeds" / "audit.yml.jinja").read_text(encoding="utf-8")
    return environment.from_string(template).render(
        source=source["path"] if list(source) == ["path"] else source,
        settings=settings,
        given=given,
        groups=request.groups([column.name for column in design.columns]),
        columns=columns,
        likely_decision=(decisions[:1] or few_valued)[-1],
        likely_groups=groups or few_valued[:1],
    )


def _yaml(value: object) -> str:
    """JSON is valid YAML, and quotes whatever could be misread."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_yaml(key)}: {_yaml(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    is_plain = isinstance(value, str) and re.fullmatch(r"(?!null$)[a-z_][\w./=-]*", value, re.I)
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)

"""The options that several commands share, and how they become a request."""

from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Option

from evenhand.cli import output
from evenhand.resources import DEFAULT_DATABASE, DEFAULT_SETTINGS_FILE, DEMO_DATABASE

if TYPE_CHECKING:
    from evenhand.request import Request
    from evenhand.results import Results

_CONDITION = "column=value[,value] or a SQL predicate"

SOURCE = Argument(help="A file such as CSV, Parquet or Excel, a glob, a table, or a select.")

Source = Annotated[str | None, SOURCE]
Config = Annotated[
    Path | None, Option("--config", "-c", help="The settings file. Default: audit.yml, if present.")
]
Database = Annotated[
    Path | None, Option(help="The DuckDB file that holds the results. Default: evenhand.duckdb.")
]
Assignments = Annotated[
    list[str] | None, Option("--set", help="Any setting, as key.path=value. Repeatable.")
]
Select = Annotated[
    list[str] | None, Option("--select", "-s", help="Models or folders, as in dbt: +model+.")
]
Exclude = Annotated[
    list[str] | None, Option(help="Models or folders to skip, with the models that need them.")
]
Json = Annotated[bool, Option("--json", help="Print the results as JSON.")]
Form = Annotated[output.Format, Option("--format", help="How to print the rows.")]


def _once(values: list[str] | None) -> list[str] | None:
    if values and len(values) > 1:
        raise BadParameter("give it once, with all of its values, as in outcome=denied,withdrawn")
    return values


@dataclass(frozen=True)
class Question:
    """The options that say what to audit."""

    protected: Annotated[
        list[str] | None,
        Option(
            help=f"A protected group: {_CONDITION}, or a column for each of its values. Repeatable."
        ),
    ] = None
    reference: Annotated[
        list[str] | None,
        Option(help=f"Whom to compare with: {_CONDITION}. Default: everyone else."),
    ] = None
    adverse: Annotated[
        list[str] | None, Option(callback=_once, help=f"The adverse decision: {_CONDITION}.")
    ] = None
    score: Annotated[
        str | None,
        Option(help="A numeric decision: its column, or column:higher if higher is worse."),
    ] = None
    truth: Annotated[
        str | None, Option(help=f"When the adverse decision would have been right: {_CONDITION}.")
    ] = None
    controls: Annotated[
        list[str] | None, Option("--control", help="A legitimate factor to adjust for. Repeatable.")
    ] = None

    def as_settings(self) -> dict[str, Any]:
        """All but the groups, which can't be read before the source's columns are known."""
        column, _, worse = (self.score or "").rpartition(":")
        if worse not in ("lower", "higher") or not column:
            column, worse = self.score or "", "lower"
        return {
            "adverse": self.adverse[0] if self.adverse else None,
            "score": {"column": column, "worse": worse} if self.score else None,
            "truth": self.truth,
            "controls": self.controls or None,
        }


@dataclass(frozen=True)
class Audit:
    """The options that say where an audit's settings and results are."""

    config: Config = None
    database: Database = None
    assignments: Assignments = None

    @property
    def file(self) -> Path | None:
        return self.config or (DEFAULT_SETTINGS_FILE if DEFAULT_SETTINGS_FILE.is_file() else None)

    def request(
        self, source: str | None = None, question: Question | None = None, **flags: Any
    ) -> "Request":
        return make_request(
            source,
            self.file,
            question or Question(),
            self.assignments,
            database=self.database,
            **flags,
        )

    def results(self) -> "Results":
        from evenhand.results import open_results

        settings = self.request().settings
        assert settings.database
        if (
            not (self.file or self.database or settings.database.exists())
            and DEMO_DATABASE.exists()
        ):
            output.tell(f"Using the demo's results, in {DEMO_DATABASE}.")
            return open_results(DEMO_DATABASE)
        return open_results(settings.database, settings.schema_)


def make_request(
    source: str | None,
    file: Path | None,
    question: Question,
    assignments: list[str] | None,
    **flags: Any,
) -> "Request":
    """Flags override the file. The command line always has a results file."""
    from evenhand.request import Request
    from evenhand.settings.reading import parse_assignment

    flags = question.as_settings() | flags
    overrides = {key: value for key, value in flags.items() if value is not None}
    overrides |= dict(map(parse_assignment, assignments or []))
    groups = question.protected or (), question.reference or ()
    request = Request.of(source, file, *groups, None, overrides)
    beside_the_settings = request.origin.folder / DEFAULT_DATABASE
    return request.storing_in(request.settings.database or beside_the_settings)


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Typer has no groups of options, so show it a dataclass parameter as that class's fields."""
    own = signature(command).parameters.values()
    groups: dict[str, Any] = {p.name: p.annotation for p in own if is_dataclass(p.annotation)}
    parameters = [
        parameter.replace(kind=Parameter.KEYWORD_ONLY)
        for p in own
        for parameter in (signature(p.annotation).parameters.values() if p.name in groups else [p])
    ]

    @wraps(command)
    def call(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in fields(group)})
        command(**values)

    vars(call)["__signature__"] = Signature(parameters)
    call.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return call

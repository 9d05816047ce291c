"""The commands that run an audit: run, demo and init."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from evenhand.cli import options, output
from evenhand.resources import DEFAULT_SETTINGS_FILE, DEMO_DATABASE, ROOT

if TYPE_CHECKING:
    from evenhand.api import Request

Json = Annotated[bool, Option("--json", help="Print the results as JSON.")]


class Demo(StrEnum):
    credit = "credit"
    adult = "adult"


def run(
    source: options.Source = None,
    protected: options.Protected = None,
    reference: options.Reference = None,
    adverse: options.Adverse = None,
    config: options.Config = None,
    database: options.Database = None,
    assignments: options.Assignments = None,
    select: options.Select = None,
    exclude: options.Exclude = None,
    full_refresh: Annotated[
        bool, Option("--full-refresh", help="Rebuild even what is up to date.")
    ] = False,
    threads: Annotated[int | None, Option(help="Default: one for each core.")] = None,
    memory: Annotated[str | None, Option(help="A limit such as 2GB; the rest spills.")] = None,
    as_json: Json = False,
) -> None:
    """Audit a table of decisions, store the results, and print the findings."""
    file = options.settings_file(config)
    if source and file and not config:
        output.tell(f"Using the other settings in {file}.")
    flags = {
        "adverse": adverse[0] if adverse else None,
        "database": database,
        "threads": threads,
        "memory": memory,
    }
    request = options.make_request(source, file, assignments, protected, reference, **flags)
    locators = {"--config": config, "--database": database}
    _run(request, as_json, locators, select or [], exclude or [], full_refresh)


def demo(
    name: Annotated[Demo, Argument(help="German credit, or the Adult census.")] = Demo.credit,
    database: Annotated[Path, Option(help="Where to store the results.")] = DEMO_DATABASE,
    as_json: Json = False,
) -> None:
    """Run a bundled audit of public data."""
    file = ROOT / "seeds" / "demo" / f"{name}.yml"
    _run(options.make_request(None, file, database=database), as_json, {"--database": database})


def init(
    source: Annotated[str, Argument(help="A CSV or Parquet file, a glob, a table, or a select.")],
    protected: options.Protected = None,
    reference: options.Reference = None,
    adverse: options.Adverse = None,
    config: Annotated[
        Path, Option("--config", "-c", help="The file to write.")
    ] = DEFAULT_SETTINGS_FILE,
    database: options.Database = None,
    assignments: options.Assignments = None,
) -> None:
    """Profile a table and write a commented audit.yml for it."""
    from evenhand.scaffold import write_settings

    flags = {"adverse": adverse[0] if adverse else None, "database": database}
    request = options.make_request(source, None, assignments, protected, reference, **flags)
    is_ready = write_settings(request, config)
    command = "evenhand run" + ("" if config == DEFAULT_SETTINGS_FILE else f" -c {config}")
    first = "" if is_ready else "fill in `adverse` and `groups`, then "
    print(f"Wrote {config}. Next: {first}{command}")


def _run(
    request: "Request",
    as_json: bool,
    locators: dict[str, Path | None],
    select: list[str] | None = None,
    exclude: list[str] | None = None,
    full_refresh: bool = False,
) -> None:
    from evenhand import api

    with output.progress_bar() as progress:
        results = api.run(request, select or [], exclude or [], full_refresh, progress)
    if as_json:
        output.print_json(results.to_dict())
        return
    summary = results.summary()
    output.show(summary)
    table = (
        "findings"
        if summary.tables.get("findings")
        else "group_summary" * ("group_summary" in summary.tables)
    )
    where = "".join(f" {flag} {shlex.quote(str(path))}" for flag, path in locators.items() if path)
    state = "Stored in" if results.seconds else "Up to date in"
    output.tell(f"{state} {results.database}. Next: evenhand show {table}{where}")

"""The commands that run an audit: run, demo and init."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from evenhand.cli import options, output
from evenhand.errors import listing
from evenhand.resources import DEFAULT_SETTINGS_FILE, DEMO_DATABASE, ROOT

if TYPE_CHECKING:
    from evenhand.request import Request
    from evenhand.results import Results

# The table to suggest reading next is the first of these whose part of the summary has rows.
_TO_READ = {
    "findings": "findings",
    "matched_pairs": "matching_summary",
    "group_summary": "group_summary",
    "proxies": "proxies",
}


class Demo(StrEnum):
    credit = "credit"
    adult = "adult"
    tariffs = "tariffs"


class FailOn(StrEnum):
    findings = "findings"
    new_findings = "new-findings"


def run(
    source: options.Source = None,
    *,
    question: options.Question,
    audit: options.Audit,
    select: options.Select = None,
    exclude: options.Exclude = None,
    full_refresh: Annotated[
        bool, Option("--full-refresh", help="Rebuild even what is up to date.")
    ] = False,
    threads: Annotated[int | None, Option(help="Default: one for each core.")] = None,
    memory: Annotated[str | None, Option(help="A limit such as 2GB; the rest spills.")] = None,
    fail_on: Annotated[
        FailOn | None, Option(help="Exit with status 3 if there are any that aren't accepted.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Audit a table of decisions, store the results, and print the findings."""
    if source and audit.file and not audit.config:
        output.tell(f"Using the other settings in {audit.file}.")
    request = audit.request(source, question, threads=threads, memory=memory)
    locators = {"--config": audit.config, "--database": audit.database}
    results = _run(request, as_json, locators, select or [], exclude or [], full_refresh)
    if fail_on and (ids := results.open_findings(only_new=fail_on == FailOn.new_findings)):
        output.tell(f"Failing on {fail_on}: {listing(ids, 5)}.")
        raise Exit(3)


def demo(
    name: Annotated[
        Demo, Argument(help="German credit, the Adult census, or US tariffs.")
    ] = Demo.credit,
    database: Annotated[Path, Option(help="Where to store the results.")] = DEMO_DATABASE,
    as_json: options.Json = False,
) -> None:
    """Run a bundled audit of public data, and write its report."""
    file = ROOT / "seeds" / "demo" / f"{name}.yml"
    request = options.Audit(file, database).request()
    results = _run(request, as_json, {"--database": database})
    output.tell(f"Its report is {results.report(database.with_suffix('.html'))}.")


def init(
    source: Annotated[str, options.SOURCE],
    *,
    question: options.Question,
    config: Annotated[
        Path, Option("--config", "-c", help="The file to write.")
    ] = DEFAULT_SETTINGS_FILE,
    database: options.Database = None,
    assignments: options.Assignments = None,
) -> None:
    """Profile a table and write a commented audit.yml for it."""
    from evenhand.scaffold import write_settings

    request = options.make_request(source, None, question, assignments, database=database)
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
) -> "Results":
    from evenhand import building

    with output.progress_bar() as progress:
        results = building.run(request, select or [], exclude or [], full_refresh, progress)
    if as_json:
        output.print_json(results.to_dict())
        return results
    summary = results.summary()
    output.show(summary)
    table = next((name for name, part in _TO_READ.items() if summary.tables.get(part)), "")
    where = "".join(f" {flag} {shlex.quote(str(path))}" for flag, path in locators.items() if path)
    state = "Stored in" if results.seconds else "Up to date in"
    steps = [f"show {table}".strip(), *["explain F1"] * (table == "findings"), "report"]
    output.tell(f"{state} {results.database}. Next:")
    output.tell("\n".join(f"  evenhand {step}{where}" for step in steps))
    return results

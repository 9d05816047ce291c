"""The commands that read results: show, sql and explain."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from evenhand.cli import options, output
from evenhand.cli.output import Format

if TYPE_CHECKING:
    from evenhand.results import Results

_SCREENFUL = 50

Limit = Annotated[
    int | None, Option(min=0, help=f"Rows to print. Default: {_SCREENFUL} as a table, else all.")
]


def show(
    table: Annotated[str | None, Argument(help="A result table; none lists them.")] = None,
    form: options.Form = Format.table,
    limit: Limit = None,
    *,
    audit: options.Audit,
) -> None:
    """Print a result table."""
    results = audit.results()
    if table is None:
        output.print_rows(["table", "description"], list(results.describe().items()), form)
    else:
        _print(results, results.query_for(table), form, limit)


def sql(
    query: Annotated[str, Argument(help="A select; result tables go by their plain names.")],
    form: options.Form = Format.table,
    limit: Limit = None,
    *,
    audit: options.Audit,
) -> None:
    """Query the results."""
    _print(audit.results(), query, form, limit)


def explain(
    name: Annotated[
        str, Argument(metavar="ID", help="A finding_id, F1 for the first finding, or a record_id.")
    ],
    limit: Annotated[
        int | None, Option(min=0, help="Attributes to print, or neighbours on each side.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print all of it, as JSON.")] = False,
    *,
    audit: options.Audit,
) -> None:
    """Show why a finding or a record was flagged."""
    from evenhand.explanation.findings import FindingExplanation

    explanation = audit.results().explain(name, limit)
    if as_json:
        output.print_json(asdict(explanation))
        return
    output.show(explanation)
    if isinstance(explanation, FindingExplanation):
        print(explanation.printable_query)


def _print(results: "Results", query: str, form: Format, limit: int | None) -> None:
    most = _SCREENFUL if limit is None and form == Format.table else limit
    names, rows = results.fetch(query, None if most is None else most + 1)
    output.print_rows(names, rows[:most], form)
    if limit is None and most is not None and len(rows) > most:
        output.tell(f"These are the first {most} rows. Use --limit or --format csv for more.")

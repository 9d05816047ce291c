"""The command that writes a repaired copy."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from evenhand.cli import options, output

if TYPE_CHECKING:
    from evenhand.request import Request


def repair(
    source: options.Source = None,
    method: Annotated[
        str | None,
        Option(
            help="reweigh (the first to try), resample, massage, situation, direct-1, direct-2, "
            "indirect-1, indirect-2 or both."
        ),
    ] = None,
    file: Annotated[
        Path | None, Option("--output", "-o", help="A new .csv, .tsv, .parquet or .xlsx file.")
    ] = None,
    compare: Annotated[
        bool, Option("--compare", help="Try every method, and only print how well each does.")
    ] = False,
    *,
    question: options.Question,
    audit: options.Audit,
    as_json: options.Json = False,
) -> None:
    """Make a corrected copy of the data to train on, with a log of the changes."""
    from evenhand.repairing import make_copy
    from evenhand.summary import repair as wording

    if compare and (method or file):
        raise BadParameter("--compare writes no copy, so it goes without --method and -o")
    request = audit.request(source, question)
    if compare:
        _compare(request, as_json)
        return
    with output.progress_bar() as progress:
        results = make_copy(request, method, file, progress)
    tables = results.summary().tables
    if as_json:
        output.print_json({name: list(map(vars, tables[name])) for name in wording.EXCERPTS})
    else:
        for line in wording.sentences(tables):
            output.show(line)
    written = f"Wrote {file}. " if file else ""
    output.tell(f"{written}Stored in {results.database}: repaired, repair_changes, repair_quality.")
    is_repeating = request.settings.count or tables["repair_quality"][0].method == "resample"
    if request.settings.id and is_repeating:
        output.tell(
            "A row that was split or repeated keeps its id, so audit the copy without `id`."
        )


def _compare(request: "Request", as_json: bool) -> None:
    from evenhand.repairing import measure_methods
    from evenhand.settings.schema.repair import METHODS
    from evenhand.summary.repair import LEGEND, side_by_side

    with output.progress_bar() as progress:
        qualities = measure_methods(request, METHODS, progress)
    if as_json:
        output.print_json(qualities)
    else:
        output.print_rows(*side_by_side(qualities), output.Format.table)
        output.tell(LEGEND)

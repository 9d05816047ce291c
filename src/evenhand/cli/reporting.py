"""The commands that write results to files: report and export."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from evenhand.cli import options, output
from evenhand.wording import plural


class FileFormat(StrEnum):
    parquet = "parquet"
    csv = "csv"
    xlsx = "xlsx"
    turtle = "turtle"


def report(
    file: Annotated[Path, Option("--output", "-o", help="The file to write.")] = Path(
        "report.html"
    ),
    min_group: Annotated[
        int | None, Option(min=0, help="Mask groups of fewer people; 0 masks none. Default: 10.")
    ] = None,
    records: Annotated[
        bool | None, Option("--records/--no-records", help="Name individual records, too.")
    ] = None,
    *,
    audit: options.Audit,
) -> None:
    """Write the results as one self-contained page, made to be passed on."""
    given = audit.request().settings.report
    # The settings may have changed since the run, and masking needs no new one.
    if min_group is None and "min_group" in given.model_fields_set:
        min_group = given.min_group
    if records is None and (audit.file or "records" in given.model_fields_set):
        records = given.records
    audit.results().report(file, min_group=min_group, records=records)
    output.tell(f"Wrote {file}. Open it in a browser.")


def export(
    folder: Annotated[Path, Argument(help="Where to write; it is made if need be.")],
    form: Annotated[
        FileFormat, Option("--format", help="turtle writes the taxonomy, records and rules.")
    ] = FileFormat.parquet,
    tables: Annotated[
        list[str] | None, Option("--table", help="Only this result table. Repeatable.")
    ] = None,
    *,
    audit: options.Audit,
) -> None:
    """Write each result table to a file, and any taxonomy as Turtle."""
    files = audit.results().export(folder, form, tables or ())
    print(*files, sep="\n")
    output.tell(f"Wrote {plural(len(files), 'file')}. Unlike the report, an export masks nothing.")

"""The commands about models, as in dbt: compile, ls, test and clean."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from evenhand.cli import options, output
from evenhand.cli.output import Format
from evenhand.wording import plain, plural

_COMPILED = Path("target", "compiled", "evenhand")


def compile_models(
    source: options.Source = None,
    *,
    question: options.Question,
    audit: options.Audit,
    select: options.Select = None,
    exclude: options.Exclude = None,
) -> None:
    """Write the SQL of each model to target/compiled, without storing any result."""
    from evenhand import building

    request = audit.request(source, question)
    compiled = building.compile_models(request, select or [], exclude or [])
    folder = request.origin.folder / _COMPILED
    for path, sql in compiled.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(sql, encoding="utf-8")
    if select and len(compiled) == 1:
        print(*compiled.values(), end="")
    output.tell(f"Wrote {plural(len(compiled), 'model')} to {folder}.")


def ls(
    select: options.Select = None,
    exclude: options.Exclude = None,
    form: options.Form = Format.table,
    config: options.Config = None,
) -> None:
    """List the models in the order that they are built."""
    from evenhand.job import prepare

    request = options.Audit(config).request()
    project = request.project()
    if config:
        with prepare(request, read_only=True) as job:
            project = job.project
    chosen = project.select(select or [], exclude or [])
    models = [model for model in project.ordered() if model.name in chosen]
    rows = [(model.name, model.folder, model.kind + " loop" * bool(model.loop)) for model in models]
    output.print_rows(["model", "folder", "kind"], rows, form)


def test(
    select: options.Select = None,
    exclude: options.Exclude = None,
    *,
    audit: options.Audit,
) -> None:
    """Run the models' data tests, and your own, on the stored results."""
    from evenhand.data_tests import run_tests

    outcomes = run_tests(audit.request(), audit.results(), select or [], exclude or [])
    failures = [outcome for outcome in outcomes if outcome.example]
    for failure in failures:
        example = ", ".join(f"{name} = {value}" for name, value in (failure.example or {}).items())
        print(plain(f"Failed: {failure.test.name}"))
        print(plain(f"  {plural(failure.n_offenders, 'row')}, such as {example}"))
    print(f"{plural(len(outcomes) - len(failures), 'test')} passed, {len(failures)} failed.")
    if failures:
        raise Exit(1)


def clean(
    results: Annotated[bool, Option("--results", help="Drop the result tables too.")] = False,
    history: Annotated[bool, Option("--history", help="Drop the history of runs too.")] = False,
    *,
    audit: options.Audit,
) -> None:
    """Remove compiled SQL and stored stages. Only what Evenhand made is touched."""
    from shutil import rmtree

    stored = audit.results()
    n_dropped = stored.clean(results, history)
    folder = (audit.config.parent if audit.config else Path()) / _COMPILED
    if folder.is_dir():
        rmtree(folder)
        print(f"Removed {folder}.")
    kept = "" if history else " The history is kept; --history drops it."
    kept = kept if results else " The results are kept; --results drops them too."
    kept = kept if n_dropped else ""
    print(f"Dropped {plural(n_dropped, 'table')} from {stored.database}.{kept}")

"""Read an audit's result tables."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from html import escape
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from evenhand.engines.duckdb import Engine
from evenhand.engines.duckdb_errors import require_one_select
from evenhand.errors import EvenhandError, SettingsError, suggest
from evenhand.explanation import Explanation, explain
from evenhand.functions import functions
from evenhand.project import load_project
from evenhand.resources import DEFAULT_DATABASE, HISTORY
from evenhand.stored import Stored, in_order
from evenhand.summary import Summary

if TYPE_CHECKING:
    import pandas as pd

Location = str | PathLike[str]


@dataclass(frozen=True)
class Results:
    """Results in memory, or in a file that is opened for each read and never held."""

    database: Path | None
    schema: str
    _engine: Engine | None = field(default=None, repr=False)
    source: str = "The source"
    seconds: Mapping[str, float] = field(default_factory=dict, repr=False)  # by model built

    @property
    def tables(self) -> list[str]:
        with self.reading() as engine:
            return engine.result_names()

    def describe(self) -> dict[str, str]:
        """What each result table holds."""
        with self.reading() as engine:
            return engine.descriptions()

    def table(self, name: str) -> "pd.DataFrame":
        with self.reading() as engine:
            return engine.frame(_query_for(name, engine), name)

    def sql(self, query: str) -> "pd.DataFrame":
        """Run one select, in which result tables go by their plain names."""
        with self._querying(query) as engine:
            return engine.frame(query, "the query")

    def fetch(self, query: str, most: int | None = None) -> tuple[list[str], list[tuple[Any, ...]]]:
        """A select's column names and first rows, without pandas."""
        with self._querying(query) as engine:
            return engine.fetch(query, "the query", most)

    def query_for(self, name: str) -> str:
        """The select that reads a result table in its natural order."""
        with self.reading() as engine:
            return _query_for(name, engine)

    def summary(self) -> Summary:
        """What `evenhand run` prints. `print()` it."""
        with self.reading() as engine:
            return Summary.read(Stored(engine), self.source)

    def explain(self, id: int | str, most: int | None = None) -> Explanation:
        """Why a finding (its id, or F1 for the first) or a record was flagged."""
        with self.reading() as engine:
            return explain(engine, str(id).strip(), most)

    def to_dict(self) -> dict[str, Any]:
        """What `evenhand run --json` prints."""
        tables = {name: list(map(vars, rows)) for name, rows in self.summary().tables.items()}
        return {"database": self.database and str(self.database), "schema": self.schema, **tables}

    def report(
        self,
        path: Location = "report.html",
        *,
        min_group: int | None = None,
        records: bool | None = None,
    ) -> Path:
        """Write one self-contained page. The options override the audit's `report` settings."""
        from evenhand.report.page import write_report

        return write_report(self, Path(path), min_group, records)

    def export(
        self, folder: Location, format: str = "parquet", tables: Sequence[str] = ()
    ) -> list[Path]:
        """Write the result tables, or some of them, as files."""
        from evenhand.export.folders import export_results

        return export_results(self, Path(folder), format, tables)

    def open_findings(self, only_new: bool = False) -> list[str]:
        """The ids of the last run's findings that aren't accepted: what `--fail-on` looks at."""
        tables = self.summary().tables
        if "last_run" not in tables or tables["last_run"][0].n_findings is None:
            raise SettingsError(
                "The last run didn't search for findings, so it can't say that there are none.\n"
                "Switch `rules` on, and select the model `findings`."
            )
        wanted = ["new"] if only_new else ["new", "persisting"]
        changes = tables["finding_changes"]
        return [row.finding_id for row in changes if row.status in wanted and not row.is_accepted]

    def clean(self, results: bool = False, history: bool = False) -> int:
        """Drop the stored stages and, if asked, the results and the history. Returns how many."""
        if not (self.database and self.database.exists()):
            return 0
        with Engine(self.schema) as engine:
            engine.attach(self.database, read_only=False)
            n_before = len(engine.stored())
            keep = [n for n in engine.result_names() if not (history if n in HISTORY else results)]
            if not results:  # the report reads a few small stages
                models = load_project().models.values()
                read = {name for m in models if m.folder == "report" for name in m.inputs}
                keep += read.difference(HISTORY)
            engine.publish([], {}, keep, [] if results else None)
            return n_before - len(engine.stored())

    def _repr_html_(self) -> str:
        """What a notebook shows."""
        tables = ", ".join(f"<code>{escape(name)}</code>" for name in self.tables)
        return f"<pre>{escape(str(self.summary()))}</pre><p><code>.table()</code>: {tables}</p>"

    @contextmanager
    def _querying(self, query: str) -> Iterator[Engine]:
        require_one_select(query, "sql")
        with self.reading() as engine:
            if not engine.database and "(" in query:  # in memory, only a query needs the functions
                engine.install(functions())
            yield engine

    @contextmanager
    def reading(self) -> Iterator[Engine]:
        """The engine, on which result tables go by their plain names."""
        if self._engine:
            self._engine.use_results()
            yield self._engine
            return
        assert self.database
        with Engine(self.schema) as engine:
            if self.database.exists():
                engine.attach(self.database, read_only=True)
            if not engine.stored():
                raise EvenhandError(
                    f"There are no results in {self.database}, schema {self.schema}.\n"
                    "Make some with `evenhand run`, or point --database at another file."
                )
            engine.use_results()
            yield engine


def open_results(database: Location = DEFAULT_DATABASE, schema: str = "audit") -> Results:
    """The results that an earlier run stored."""
    return Results(Path(database), schema)


def _query_for(name: str, engine: Engine) -> str:
    names = engine.result_names()
    plain_name = name.lower().removeprefix(f"{engine.schema.lower()}.")
    if plain_name not in names:
        if (model := load_project().models.get(plain_name)) and model.kind == "result":
            raise SettingsError(
                f"These results have no table '{plain_name}'.\n"
                "Run the audit with the analysis that makes it; docs/tables.md says which."
            )
        raise SettingsError(f"There is no result table '{name}'.\n{suggest(name, names, 'tables')}")
    return in_order(plain_name)

"""Read an audit's result tables."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from evenhand.engines.duckdb import Engine, require_one_select
from evenhand.errors import EvenhandError, SettingsError, suggest
from evenhand.project import load_project
from evenhand.resources import DEFAULT_DATABASE
from evenhand.templating import identifier

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Results:
    """Results in memory, or in a file that is opened for each read and never held."""

    database: Path | None
    schema: str
    _engine: Engine | None = field(default=None, repr=False)
    source: str = ""
    seconds: Mapping[str, float] = field(default_factory=dict, repr=False)  # by model built

    @property
    def tables(self) -> list[str]:
        with self.reading() as engine:
            return engine.result_names()

    def table(self, name: str) -> "pd.DataFrame":
        with self.reading() as engine:
            return engine.frame(table_query(engine, name))

    def sql(self, query: str) -> "pd.DataFrame":
        """Run one select, in which result tables go by their plain names."""
        with self.reading() as engine:
            require_one_select(query, "sql")
            return engine.frame(query, "your query")

    def summary(self) -> str:
        """What `evenhand run` prints."""
        from evenhand.summary import Summary

        return Summary.of(self).text()

    def to_dict(self) -> dict[str, Any]:
        """What `evenhand run --json` prints."""
        from evenhand.summary import Summary

        return Summary.of(self).to_dict()

    def clean(self, results: bool = False) -> int:
        """Drop the stored stages, and with `results` every table that Evenhand made."""
        if not (self.database and self.database.exists()):
            return 0
        with Engine(self.schema) as engine:
            engine.attach(self.database, read_only=False)
            n_before = len(engine.stored())
            engine.publish([], {}, keep=[] if results else engine.result_names())
            return n_before - len(engine.stored())

    @contextmanager
    def reading(self) -> Iterator[Engine]:
        if self._engine:
            self._engine.use_results()
            yield self._engine
            return
        assert self.database
        with Engine(self.schema) as engine:
            if self.database.exists():
                engine.attach(self.database, read_only=True)
            if not engine.result_names():
                raise EvenhandError(
                    f"There are no results in {self.database}, schema {self.schema}.\n"
                    "Make some with `evenhand run`, or point --database at another file."
                )
            engine.use_results()
            yield engine


def open_results(database: str | PathLike[str] = DEFAULT_DATABASE, schema: str = "audit") -> Results:
    """The results that an earlier run stored."""
    return Results(Path(database), schema)


def table_query(engine: Engine, name: str) -> str:
    names = engine.result_names()
    if name.lower() not in map(str.lower, names):
        raise SettingsError(f"There is no result table '{name}'.\n{suggest(name, names, 'tables')}")
    model = load_project().models.get(name.lower())
    return f"select * from {identifier(name)}" + (f" order by {model.order_by}" if model else "")

"""What the runner needs of an engine, on Spark.

Relations have the names that they would have in DuckDB. One that Spark didn't make, such as a
file that was read or a stage from the last run, is fetched when a model first reads it.
"""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from decimal import Decimal
from functools import cached_property
from itertools import count
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Self

from evenhand.engines.duckdb import Engine
from evenhand.engines.duckdb_errors import translated_errors as duckdb_errors
from evenhand.engines.spark.catalog import Catalog
from evenhand.engines.spark.errors import translated_errors
from evenhand.engines.spark.session import open_session
from evenhand.engines.spark.tables import Select, Table, Tables
from evenhand.engines.spark.translation import translate
from evenhand.engines.spark.tuning import Tuning
from evenhand.errors import EvenhandError
from evenhand.models import Model
from evenhand.settings.schema import Settings

if TYPE_CHECKING:
    import pyarrow as pa
    from pyspark.sql import DataFrame, SparkSession

_BATCH = 250_000  # rows


class SparkEngine:
    name = "spark"

    def __init__(self, store: Engine, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._relations: dict[str, Table] = {}
        self._stored: dict[str, str] = {}  # the model behind each stored relation
        self._workspaces = count()
        self._closing = ExitStack()
        self._adopted: SparkSession | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if "session" in vars(self):  # if it is gone, so is all that there was to tidy
            with suppress(EvenhandError), translated_errors(""), self._closing:
                for relation in list(self._relations):
                    self.drop(relation)

    @cached_property
    def session(self) -> "SparkSession":
        """Started on first use, so that a run with nothing to do needs no Java."""
        session = open_session(self._settings, self._adopted)
        if self._settings.spark.remote and not self._adopted:
            self._closing.callback(session.stop)
        return session

    def adopt(self, session: "SparkSession") -> None:
        """Work in the session that the source belongs to."""
        self._adopted = session

    @cached_property
    def _tables(self) -> Tables:
        return Tables(self.session, self._tuning)

    @cached_property
    def _tuning(self) -> Tuning:
        tuning = Tuning(self.session, self._settings.spark.properties)
        self._closing.callback(tuning.restore)
        return tuning

    @cached_property
    def _catalog(self) -> Catalog | None:
        name = self._settings.spark.catalog
        return Catalog(self.session, name, self._settings.schema_) if name else None

    # Running SQL

    def select(self, sql: str, what: str = "") -> list[SimpleNamespace]:
        with self._running(what):
            return _objects(self._tables.fetch(self._translate(sql, what)))

    def rows(self, relation: str) -> list[SimpleNamespace]:
        """A small table's rows, in the order of its columns."""
        if relation.startswith("("):
            return self.select(f"select * from {relation} order by all")
        if relation not in self._relations and not self._catalog:
            return self._store.rows(relation)
        with self._running(_short(relation)):
            rows = _objects(self._tables.read(self._table(relation)))
        return sorted(rows, key=lambda row: [(v is None, v) for v in vars(row).values()])

    def count(self, relation: str) -> int:
        with self._running(_short(relation)):
            table = self._table(relation)
        if table.is_view:
            return int(self.select(f"select count(*) as n from {relation}")[0].n)
        return table.n_rows

    # Building aside

    def work_relation(self, name: str, kind: str) -> str:
        return self._store.work_relation(name, kind)

    def stored_relation(self, model: Model) -> str:
        relation = self._store.stored_relation(model)
        self._stored[relation] = model.name
        return relation

    def create_table(self, relation: str, sql: str) -> int:
        """Returns the number of rows."""
        with self._running(_short(relation)):
            table = self._tables.create(self._translate(sql, _short(relation)))
        self.drop(relation)
        self._relations[relation] = table
        return table.n_rows

    def create_view(self, relation: str, sql: str) -> None:
        with self._running(_short(relation)):
            self._relations[relation] = self._tables.view(self._translate(sql, _short(relation)))

    def keep(self, relation: str, frame: "DataFrame") -> "DataFrame":
        self._relations[relation] = self._tables.keep(frame)
        return self._relations[relation].frame

    def move_rows(self, source: str, target: str) -> None:
        """Nothing is copied: the target now reads both."""
        first, second = self._relations[target], self._relations.pop(source)
        with self._running(_short(target)):
            self._relations[target] = self._tables.union(first, second)

    def drop(self, relation: str) -> None:
        if table := self._relations.pop(relation, None):
            with self._running(_short(relation)):
                self._tables.drop(table)

    @contextmanager
    def workspace(self) -> Iterator[str]:
        """A prefix for a loop's own tables."""
        prefix = f"spark.loop_{next(self._workspaces)}"
        yield prefix
        for relation in [name for name in self._relations if name.startswith(f"{prefix}.")]:
            self.drop(relation)

    # Results

    def stored(self) -> dict[str, str]:
        """The fingerprint of each table that is up to date wherever it should be."""
        in_file = self._store.stored()
        if not self._catalog:
            return in_file
        return {
            name: entry.fingerprint
            for name, entry in self._catalog.published.items()
            if in_file.get(name) == entry.fingerprint
            or not (name in in_file or self._is_copied(entry.n_rows))
        }

    def refuse_to_replace(self, models: Iterable[Model]) -> None:
        self._store.refuse_to_replace(stored := [model for model in models if model.is_stored])
        if self._catalog:
            self._catalog.refuse_to_replace(stored)

    @contextmanager
    def delivering(
        self, models: Sequence[Model], fingerprints: Mapping[str, str], keep: Iterable[str]
    ) -> Iterator[list[Model]]:
        """Yields those of the built models that DuckDB now has, for the block to publish there.

        The catalog's tables are written first, and become its results once the block has ended.
        """
        built = [(m, self._relations[self.work_relation(m.name, m.kind)]) for m in models]
        copied = [(model, table) for model, table in built if self._is_copied(table.n_rows)]
        for model, table in copied:
            self._download(table, self.work_relation(model.name, model.kind))
        if left := [
            m.name for m, t in built if m.kind == "result" and not self._is_copied(t.n_rows)
        ]:
            logging.getLogger("evenhand").warning(
                f"Only Spark's catalog holds {', '.join(left)}: more rows than spark.copy_limit."
            )
        with ExitStack() as stack:
            if self._catalog:
                self._tuning.restore()
                stack.enter_context(self._catalog.publishing(built, fingerprints, keep))
            yield [model for model, _ in copied]

    def _is_copied(self, n_rows: int) -> bool:
        return not self._catalog or n_rows <= self._settings.spark.copy_limit

    def _download(self, table: Table, relation: str) -> None:
        with self._running(_short(relation)):
            rows = self._tables.read(table)
        self._store.connection.register("spark_rows", rows)
        with self._store.in_order():
            self._store.create_table(relation, "select * from spark_rows")
        self._store.connection.unregister("spark_rows")

    def _translate(self, sql: str, what: str) -> Select:
        reads: dict[str, Table] = {}
        text = translate(sql, lambda name: reads.setdefault(name, self._table(name)), what)
        return Select(text, list(reads.values()))

    def _table(self, relation: str) -> Table:
        if relation not in self._relations:
            if self._catalog and relation in self._stored:
                table = self._tables.name(*self._catalog.read(self._stored[relation]))
            else:
                n_rows = self._store.count(relation)
                with duckdb_errors(_short(relation)):
                    batches = self._store.connection.sql(f"from {relation}").to_arrow_reader(_BATCH)
                    table = self._tables.upload(batches, n_rows)
            self._relations[relation] = table
        return self._relations[relation]

    @contextmanager
    def _running(self, what: str) -> Iterator[None]:
        assert self.session  # it says so if Spark is missing
        with translated_errors(what):
            yield


def _objects(table: "pa.Table") -> list[SimpleNamespace]:
    rows = table.to_pylist()
    return [SimpleNamespace(**{name: _plain(v) for name, v in row.items()}) for row in rows]


def _plain(value: Any) -> Any:
    """A decimal without places stands for DuckDB's HUGEINT."""
    return int(value) if isinstance(value, Decimal) and not value.as_tuple().exponent else value


def _short(relation: str) -> str:
    return relation.rpartition(".")[2]

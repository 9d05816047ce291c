"""A run's working tables. Each is computed once and cut from its plan, which would else grow."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count
from typing import TYPE_CHECKING
from uuid import uuid4

from evenhand.engines.spark.tuning import SMALL, Tuning

if TYPE_CHECKING:
    import pyarrow as pa
    from pyspark.sql import DataFrame, SparkSession

_WORTH_CACHING = 200_000  # rows, up to which Spark may broadcast a table if it knows its size
_MOST_GUESSES = 4  # a join multiplies sizes, so in a loop even their digits would double
_COSTLY = re.compile(r"(?<!SEMI )JOIN|LATERAL| -> |regexp")
_DUCKDB_TYPES = {"decimal(38,0)": "hugeint", "void": "null", "timestamp_ntz": "timestamp"}


@dataclass(frozen=True)
class Table:
    view: str
    frame: "DataFrame"
    types: Mapping[str, str]  # as DuckDB names them
    n_rows: int  # for a view, of the tables that it reads
    guesses: int = 0  # on how many guesses in a row Spark's idea of its size rests
    is_view: bool = False
    parts: tuple["Table", ...] = ()  # of a union
    copy: "pa.Table | None" = None  # of a small table, so that reading it needs no job


@dataclass(frozen=True)
class Select:
    text: str  # in Spark's SQL
    reads: Sequence[Table]

    @property
    def n_read(self) -> int:
        return sum(table.n_rows for table in self.reads)

    @property
    def guesses(self) -> int:
        return max((table.guesses for table in self.reads), default=0)

    @property
    def is_plain(self) -> bool:
        """Whether it only filters and sums, and so does little with each row."""
        return not (_COSTLY.search(self.text) or any(table.is_view for table in self.reads))


class Tables:
    def __init__(self, session: "SparkSession", tuning: Tuning) -> None:
        self._session = session
        self._tuning = tuning
        self._names = (f"evenhand_{uuid}_{i}" for uuid in [uuid4().hex[:8]] for i in count())
        self._is_durable = bool(session.conf.get("spark.checkpoint.dir", None))

    def create(self, select: Select) -> Table:
        return self.keep(self._frame(select), select)

    def view(self, select: Select) -> Table:
        view = self.name(self._frame(select), select.n_read)
        return replace(view, guesses=select.guesses, is_view=True)

    def fetch(self, select: Select) -> "pa.Table":
        return self._frame(select).toArrow()

    def read(self, table: Table) -> "pa.Table":
        if table.copy is not None:
            return table.copy
        self._tuning.fit(table.n_rows)
        return table.frame.toArrow()

    def keep(self, frame: "DataFrame", select: Select | None = None) -> Table:
        """`select` is what made the frame, if it is a model's."""
        if self._is_durable:
            frame.persist()  # else it would be computed twice
            saved = frame.checkpoint()
            frame.unpersist()
        else:
            saved = frame.localCheckpoint(eager=False)
        head = saved.limit(SMALL + 1).toArrow() if select and select.n_read <= SMALL else None
        n_rows = len(head) if head is not None and len(head) <= SMALL else saved.count()
        guesses, is_plain = (select.guesses, select.is_plain) if select else (0, False)
        saved = saved.coalesce(self._tuning.n_partitions(n_rows, is_plain))  # a union adds some
        # Spark guesses a checkpoint's size from its plan. A limit or a cache gives the true one.
        if n_rows <= SMALL:
            return replace(self.name(saved.limit(n_rows), n_rows), copy=head)
        if n_rows <= _WORTH_CACHING or guesses >= _MOST_GUESSES:
            return self.name(saved.cache(), n_rows)
        return replace(self.name(saved, n_rows), guesses=guesses + 1)

    def upload(self, batches: "pa.RecordBatchReader", n_rows: int) -> Table:
        """One batch at a time, so that the driver never holds the whole."""
        import pyarrow as pa
        from pyspark.sql.pandas.types import from_arrow_schema

        self._tuning.fit(n_rows)
        create = self._session.createDataFrame
        parts = [create(pa.Table.from_batches([batch])).localCheckpoint() for batch in batches]
        parts = parts or [create([], from_arrow_schema(batches.schema))]
        return self.keep(reduce(lambda whole, part: whole.union(part), parts))

    def name(self, frame: "DataFrame", n_rows: int) -> Table:
        frame.createTempView(view := next(self._names))
        types = {name: _type(kind) for name, kind in frame.dtypes}
        return Table(view, frame, types, n_rows)

    def union(self, first: Table, second: Table) -> Table:
        whole = self.name(first.frame.union(second.frame), first.n_rows + second.n_rows)
        return replace(whole, guesses=max(first.guesses, second.guesses), parts=(first, second))

    def drop(self, table: Table) -> None:
        """Spark frees its cache now, and its checkpoint once nothing refers to it."""
        self._session.catalog.dropTempView(table.view)
        for part in table.parts:
            self.drop(part)

    def _frame(self, select: Select) -> "DataFrame":
        self._tuning.fit(select.n_read, select.is_plain)
        return self._session.sql(select.text)


def _type(kind: str) -> str:
    if kind.startswith("array<"):
        return f"{_type(kind[6:-1])}[]"
    return _DUCKDB_TYPES.get(kind, kind)

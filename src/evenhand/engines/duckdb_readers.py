"""Load a table into DuckDB as text columns c1, c2, …; Parquet files and frames come in here.

Nothing here guesses a type: DuckDB's guesses drop leading zeros and turn F into false.
"""

import glob
import shutil
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import duckdb

from evenhand.engines.duckdb import Engine
from evenhand.engines.duckdb_errors import first_line, translated_errors
from evenhand.errors import DataError, SettingsError
from evenhand.templating import literal

_MANY_ROWS = 2_000_000
_LOADED = "evenhand_loaded"


class Reader:
    def __init__(self, engine: Engine, name: str) -> None:
        self.name = name
        self.scratch = engine.scratch
        self.n_rows = 0
        self.types: list[str] | None = None
        self.engine = engine
        self._view = engine.work_relation(name, "view")
        self.table = engine.work_relation(f"{name}_loaded", "temporary")
        self.connection = engine.connection.cursor()
        self.connection.execute("set enable_progress_bar = false")
        self.n_columns = 0
        self._in_place = ""  # the select of a file that is read where it lies

    def expect_many_rows(self) -> None:
        """Load into a file, where text is compressed. That is slower, and needs little memory."""
        file = literal(str(self.scratch / "loaded.duckdb"))
        self.engine.execute(f"attach if not exists {file} as {_LOADED}")
        self.table = f"{_LOADED}.main.{self.name}"

    def relation(self) -> str:
        sql = self._in_place or f"select rowid + 1 as row_position, * from {self.table}"
        self.engine.create_view(self._view, sql)
        return self._view

    def digest(self, has_row_order: bool) -> str:
        """A fingerprint of the loaded rows."""
        columns = [f"c{i + 1}" for i in range(self.n_columns)] + ["rowid"] * has_row_order
        row = f"md5_number_lower(to_json([{', '.join(f'{c}::varchar' for c in columns)}]))"
        return repr(self.engine.fetch(f"select count(*), sum({row}) from {self.table}")[1])

    def take_rows(self) -> list[tuple[Any, ...]]:
        """The rows that were loaded under this name, which is then free again."""
        sql = f"select * exclude (row_position) from {self._view} order by row_position"
        _, rows = self.engine.fetch(sql)
        self.engine.execute(f"drop view {self._view}; drop table if exists {self.table}")
        return rows

    def describe_parquet(self, file: Path) -> tuple[list[str], list[str]]:
        """The columns' names and types."""
        try:
            described = self.connection.sql(f"select * from {_parquet(file)}")
        except duckdb.Error as error:
            raise DataError(f"Can't read {file} as Parquet.\n{first_line(error)}") from None
        return described.columns, list(map(str, described.types))

    def add_parquet(self, file: Path, order: Sequence[int]) -> None:
        with translated_errors(str(file)):
            self.append_typed(_parquet(file), order)

    def view_parquet(self, file: Path) -> bool:
        """Read a copy of the file, as often as models ask, and so hold none of it in memory."""
        described = self.connection.sql(f"select * from {_parquet(file)}")
        if "file_row_number" in map(str.lower, described.columns):
            return False
        copy = shutil.copyfile(file, self.scratch / f"{self.name}.parquet")
        columns = ", ".join(f"{text} as c{i}" for i, text in enumerate(_texts(described), 1))
        self._in_place = (
            f"select file_row_number + 1 as row_position, {columns} from {_parquet(copy)}"
        )
        return True

    @staticmethod
    def is_relation(frame: Any) -> bool:
        return isinstance(frame, duckdb.DuckDBPyRelation)

    def load_frame(self, frame: Any) -> list[str]:
        names = None
        if self.is_relation(frame) or getattr(frame, "shape", [0])[0] > _MANY_ROWS:
            self.expect_many_rows()
        if hasattr(frame, "set_axis") and hasattr(frame, "columns"):  # pandas
            names = [str(name) for name in frame.columns]  # any object can name a column
            frame = frame.set_axis([f"f{i}" for i in range(len(names))], axis="columns")
        elif hasattr(frame, "__arrow_c_stream__") and hasattr(frame, "columns"):
            frame = SimpleNamespace(__arrow_c_stream__=frame.__arrow_c_stream__)
        else:
            raise SettingsError(
                f"Can't audit a {type(frame).__name__} (source).\nGive a path, a query, "
                "a pandas, Polars or Arrow table, or a DuckDB relation."
            )
        found = self.load_stream(frame)
        return names or found

    def load_stream(self, stream: Any) -> list[str]:
        with translated_errors("source"):
            self.connection.register("source_frame", stream)
            names = self.append_typed("source_frame")
            self.connection.unregister("source_frame")
        return names

    def append_typed(self, relation: str, order: Sequence[int] | None = None) -> list[str]:
        described = self.connection.sql(f"select * from {relation}")
        texts = _texts(described)
        self.append(relation, [texts[i] for i in order] if order else texts)
        self.types = list(map(str, described.types))
        return described.columns

    def append(self, relation: str, texts: Sequence[str]) -> None:
        columns = ", ".join(f"{text} as c{i}" for i, text in enumerate(texts, 1))
        verb = f"insert into {self.table}" if self.n_columns else f"create table {self.table} as"
        with self.engine.in_order():
            done = self.connection.execute(f"{verb} select {columns} from {relation}")
            self.n_rows += done.fetchall()[0][0]
        self.n_columns = len(texts)


def file_literal(file: Path) -> str:
    return literal(glob.escape(str(file.resolve())))


def _parquet(file: Path) -> str:
    return f"read_parquet({file_literal(file)}, hive_partitioning = false)"


def _texts(relation: duckdb.DuckDBPyRelation) -> list[str]:
    """Each column as text. NaN is how frames say "missing"; this machine's zone has no bearing."""
    special = {
        **dict.fromkeys(["FLOAT", "DOUBLE"], "case when not isnan(#{0}) then #{0}::varchar end"),
        "TIMESTAMP WITH TIME ZONE": "timezone('UTC', #{0})::varchar || '+00'",
    }
    kinds = enumerate(map(str, relation.types), 1)
    return [special.get(kind, "#{0}::varchar").format(i) for i, kind in kinds]

"""Load a Spark table, select or DataFrame as text columns c1, c2, …, without leaving Spark."""

import re
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from evenhand.engines.spark.engine import SparkEngine
from evenhand.engines.spark.errors import cause, translated_errors
from evenhand.engines.spark.expressions import macro
from evenhand.errors import SettingsError

if TYPE_CHECKING:
    from pyspark.sql import DataFrame


class SparkReader:
    def __init__(self, engine: SparkEngine, name: str, place: str) -> None:
        self._engine = engine
        self._place = place
        self._loaded = engine.work_relation(f"{name}_texts", "temporary")
        self._view = engine.work_relation(name, "view")

    @staticmethod
    def is_frame(frame: Any) -> bool:
        return type(frame).__module__.startswith("pyspark.sql")

    def load(self, frame: Any, table: str | None, query: str | None) -> tuple[list[str], list[str]]:
        """Read the rows once, under the user's own properties. Returns their names and types."""
        if frame is not None:
            self._engine.adopt(frame.sparkSession)
        session = self._engine.session
        from pyspark.errors import AnalysisException
        from pyspark.sql.functions import monotonically_increasing_id

        with translated_errors(self._place):
            try:
                if table:
                    frame = session.table(table)
                elif query:  # in brackets, only a select can be parsed
                    frame = session.sql(f"select * from (\n{query.strip().rstrip(';')}\n)")
                names, kinds = frame.columns, [kind for _, kind in frame.dtypes]
            except AnalysisException as error:
                raise SettingsError(
                    f"Spark can't read the {'table' if table else 'query'} ({self._place}).\n"
                    f"{cause(error)}\nWith `engine: spark`, a table or a query is Spark's own."
                ) from None
            texts = [f"{_text(f'c{i}', kind)} as c{i}" for i, kind in enumerate(kinds, 1)]
            frame = frame.toDF(*(f"c{i + 1}" for i in range(len(names)))).selectExpr(texts)
            numbered = frame.withColumn("place", monotonically_increasing_id())
            self._rows: DataFrame = self._engine.keep(self._loaded, numbered)
        return list(names), list(map(_type, kinds))

    def digest(self) -> str:
        """A fingerprint of the rows, whatever their order."""
        row = f"xxhash64(to_json(array({', '.join(self._rows.columns[:-1])})))"
        with translated_errors(self._place):
            return repr(
                self._rows.selectExpr("count(*)", f"sum(cast({row} as decimal(20)))").first()
            )

    def relation(self) -> str:
        """A place has its partition above bit 33. A position counts on from one to the next."""
        parts = f"select place >> 33 as part, count(*) as n from {self._loaded} group by all"
        sizes = {size.part: size.n for size in self._engine.select(parts)}
        starts = accumulate((sizes.get(i, 0) for i in range(max(sizes, default=0))), initial=1)
        position = f"{list(starts)}[(place >> 33) + 1] + (place & {2**33 - 1})"
        sql = f"select {position} as row_position, * exclude (place) from {self._loaded}"
        self._engine.create_view(self._view, sql)
        return self._view


def _type(kind: str) -> str:
    """DuckDB's name for it. What it can't read back from Spark's text stays text."""
    name = kind.upper().removesuffix("_NTZ")
    is_plain = re.fullmatch(r"BOOLEAN|\w*INT|FLOAT|DOUBLE|DECIMAL.*|DATE|TIMESTAMP", name)
    return {"INT": "INTEGER"}.get(name, name) if is_plain else "VARCHAR"


def _text(column: str, kind: str) -> str:
    if kind not in ("float", "double"):
        return f"string({column})"
    number = f"double(string(nanvl({column}, null)))"
    return macro("as_text", number, may_be_real=True)

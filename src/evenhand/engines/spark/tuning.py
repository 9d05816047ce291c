"""The session's properties during a run. They are put back afterwards, as it may be the user's."""

from collections.abc import Container, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

SMALL = 10_000  # rows, up to which planning a statement costs more than running it
_PARTITION = 1_000_000
_ONE_TASK = 2_000_000  # rows, up to which a plain select is faster without a shuffle
_LARGE = 5_000_000
_OPTIMIZER = "org.apache.spark.sql.catalyst.optimizer"

# The translation depends on these.
_MEANING = {
    "spark.sql.ansi.enabled": "true",
    "spark.sql.ansi.doubleQuotedIdentifiers": "false",
    "spark.sql.caseSensitive": "false",
    "spark.sql.groupByAliases": "true",
    "spark.sql.groupByOrdinal": "true",
    "spark.sql.icu.caseMappings.enabled": "false",
    "spark.sql.parser.escapedStringLiterals": "false",
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.timestampType": "TIMESTAMP_LTZ",
    "spark.sql.variable.substitute": "false",  # else ${…} in a user's text would be filled in
}
_ANY_SIZE = {
    "spark.sql.constraintPropagation.enabled": "false",
    "spark.sql.cteRecursionLevelLimit": "10000",
    "spark.sql.cteRecursionRowLimit": "-1",
    "spark.sql.execution.combineAdjacentAggregation": "true",
    "spark.sql.inMemoryColumnarStorage.compressed": "false",
    "spark.sql.maxPlanStringLength": "0",
    # This rule breaks the plan of a window over a union.
    "spark.sql.optimizer.excludedRules": f"{_OPTIMIZER}.RemoveRedundantAliases",
    # Long statements would let the parser's cache fill the driver's memory.
    "spark.sql.parser.manageParserCaches": "true",
    "spark.sql.parser.parserDfaCacheFlushRatio": "30",
    "spark.sql.ui.explainMode": "simple",
}
# One task, with no shuffle, no broadcast and no code to compile.
_FOR_SMALL = {
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.autoBroadcastJoinThreshold": "-1",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.leafNodeDefaultParallelism": "1",
    "spark.sql.maxSinglePartitionBytes": str(2**63 - 1),
    "spark.sql.shuffle.partitions": "1",
}


class Tuning:
    def __init__(self, session: "SparkSession", chosen: Container[str]) -> None:
        """The properties in `chosen` are the user's, and stand unless results depend on them."""
        self._session = session
        self._conf = session.conf
        self._chosen = chosen
        self._before: dict[str, str | None] = {}
        self._now: dict[str, str] = {}

    def fit(self, n_rows: int, is_plain: bool = False) -> None:
        """Prepare for a statement that reads this many rows."""
        wanted = _ANY_SIZE | (_FOR_SMALL if n_rows <= SMALL else self._spread(n_rows, is_plain))
        self._change({k: v for k, v in wanted.items() if k not in self._chosen} | _MEANING)

    def restore(self) -> None:
        self._change({})

    def n_partitions(self, n_rows: int, is_plain: bool) -> int:
        """Spark's own 200 pay only on large tables."""
        if n_rows <= (_ONE_TASK if is_plain else SMALL):
            return 1
        return max(min(self._n_cores, n_rows // SMALL + 1), n_rows // _PARTITION)

    def _spread(self, n_rows: int, is_plain: bool) -> dict[str, str]:
        """Replanning at each shuffle pays only on large tables."""
        spread = {"spark.sql.shuffle.partitions": str(self.n_partitions(n_rows, is_plain))}
        if is_plain and n_rows <= _ONE_TASK:  # Java would take longer to compile it than it gains
            spread["spark.sql.codegen.wholeStage"] = "false"
        return spread | ({"spark.sql.adaptive.enabled": "false"} if n_rows <= _LARGE else {})

    @cached_property
    def _n_cores(self) -> int:
        """Spark Connect has no call that says so, but a range has one partition for each."""
        self._change({})
        return self._session.range(100_000).selectExpr("spark_partition_id()").distinct().count()

    def _change(self, wanted: Mapping[str, str]) -> None:
        for key in self._now.keys() - wanted.keys():
            if (value := self._before[key]) is None:
                self._conf.unset(key)
            else:
                self._conf.set(key, value)
        for key, wish in wanted.items() - self._now.items():
            if key not in self._before:
                self._before[key] = self._conf.get(key, None)
            self._conf.set(key, wish)
        self._now = dict(wanted)

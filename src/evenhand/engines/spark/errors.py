"""Spark's failures, as messages for users."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from evenhand.errors import DataError, EvenhandError
from evenhand.wording import without_secrets

_LOST = re.compile(
    r"SparkContext (was|has been) shut ?down|stopped SparkContext|Master removed|UNAVAILABLE"
    r"|RETRIES_EXCEEDED|NO_ACTIVE_SESSION|SESSION_(CLOSED|CHANGED|NOT_FOUND)|Py4JNetworkError"
    r"|Connection(Refused|Reset)Error|^Py4JError"
)
_SAYS_NOTHING = re.compile(r"^$|^An error occurred|in awaitResult|^\t")


@contextmanager
def translated_errors(what: str) -> Iterator[None]:
    from py4j.protocol import Py4JError  # type: ignore[import-untyped]
    from pyspark.errors import PySparkException

    try:
        yield
    except (PySparkException, Py4JError, ConnectionError) as error:
        raise _explained(error, f" ({what})" if what else "") from None


def cause(error: Exception) -> str:
    """The line that says what went wrong, without the plan and Java's stack."""
    lines = (line for line in str(error).splitlines() if not _SAYS_NOTHING.search(line))
    line = re.sub(r"^(Caused by)?: [\w.]+: | SQLSTATE.*", "", next(lines, ""))
    return without_secrets(line)[:500]


def _explained(error: Exception, place: str) -> EvenhandError:
    report = f"{type(error).__name__}: {error}"
    if re.search("OutOfMemory|UNABLE_TO_ACQUIRE_MEMORY|maxResultSize", report):
        return EvenhandError(
            f"Spark ran out of memory{place}.\nRaise --memory, or on a cluster the executors' "
            "memory, or narrow the search with rules.min_support."
        )
    if "CHECKPOINT_RDD_BLOCK_ID_NOT_FOUND" in report:
        return EvenhandError(
            f"Spark lost an executor, and with it a part of the work{place}.\nRun again. To "
            "outlast that, set spark.checkpoint.dir under spark.properties to a shared folder."
        )
    if _LOST.search(report):
        return EvenhandError(
            f"The connection to Spark was lost{place}.\nCheck that it is up, then run again."
        )
    if re.search("CAST_INVALID_INPUT|CAST_OVERFLOW|CANNOT_PARSE_TIMESTAMP", report):
        return DataError(f"A value can't be used{place}.\n{cause(error)}")
    return EvenhandError(f"Spark reported an error{place}.\n{cause(error)}")

"""A source that is in Spark already, and stays there."""

from functools import cache
from typing import Any

from evenhand.engines.spark import SparkEngine
from evenhand.engines.spark.reading import SparkReader
from evenhand.runner import Input
from evenhand.settings.schema import Source
from evenhand.sources.tables import SOURCE_INPUT, Table, tidy_names


def open_in_spark(
    frame: Any, source: Source | None, engine: SparkEngine, place: str
) -> Table | None:
    """A Spark DataFrame, or a table or select without a `path`. None for any other source."""
    if SparkReader.is_frame(frame):
        label, table, query = "the table", None, None
    elif frame is None and source and not (source.path or source.url):
        label, table, query = source.table or "the query", source.table, source.query
    else:
        return None
    reader = SparkReader(engine, SOURCE_INPUT, place)
    names, types = reader.load(frame, table, query)
    rows = Input(SOURCE_INPUT, cache(reader.digest), reader.relation)
    return Table(label, tidy_names(names, label), False, rows, types=types)

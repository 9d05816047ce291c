"""Load a table or a select, from the results file or from another DuckDB database."""

from pathlib import Path

import duckdb
from sqlglot import exp
from sqlglot.errors import SqlglotError

from evenhand.engines.duckdb import STORE
from evenhand.engines.duckdb_errors import attach_database, require_one_select, translated_errors
from evenhand.engines.duckdb_readers import Reader
from evenhand.errors import SettingsError, suggest
from evenhand.templating import identifier, literal

_SOURCE = "evenhand_source"


def table_query(reader: Reader, table: str, database: Path | None, place: str) -> str:
    _use(reader, database)
    listing = "select schema, name from (show all tables) where database = current_database()"
    tables = reader.connection.execute(listing).fetchall()
    known = {name if s == "main" else f"{s}.{name}": (s, name) for s, name in tables}
    for schema, name in known.values():
        if _names(table, schema, name):
            return f"select * from {identifier(schema)}.{identifier(name)}"
    home = database or reader.engine.database
    advice = suggest(table, known, "tables") if known else "Check the name, and `database`."
    within = f" in {home}" if home and known else ""
    raise SettingsError(f"There is no file or table '{table}'{within} ({place}).\n{advice}")


def load_query(
    reader: Reader, query: str, database: Path | None, folder: Path, place: str
) -> list[str]:
    require_one_select(query, place)
    _use(reader, database)
    reader.expect_many_rows()
    reader.connection.execute(f"set file_search_path = {literal(str(folder.resolve()))}")
    try:
        reader.connection.execute(f"create temporary view source_query as {query}")
    except duckdb.Error as error:
        raise SettingsError(f"The query failed ({place}).\n{error}") from None
    with translated_errors(place):
        names = reader.append_typed("source_query")
    if database and not _is_store(reader, database):
        reader.connection.execute(f"use memory; detach {_SOURCE}")
    return names


def _is_store(reader: Reader, database: Path) -> bool:
    return bool(reader.engine.database and database.samefile(reader.engine.database))


def _use(reader: Reader, database: Path | None) -> None:
    if database and not _is_store(reader, database):
        if reader.connection.sql("select current_database()").fetchall() != [(_SOURCE,)]:
            attach_database(reader.connection, database, _SOURCE, "read_only")
        reader.connection.execute(f"use {_SOURCE}")
    elif reader.engine.database:
        reader.connection.execute(f"use {STORE}")


def _names(text: str, schema: str, name: str) -> bool:
    """Whether the text, bare or as quoted SQL, names this table."""
    spellings = [f"{schema}.{name}".lower()] + [name.lower()] * (schema == "main")
    try:
        parts = ".".join(part.name for part in exp.to_table(text, dialect="duckdb").parts)
    except SqlglotError:
        parts = text
    return text.lower() in spellings or parts.lower() in spellings

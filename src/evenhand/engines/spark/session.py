"""Start or join a Spark session."""

import logging
import os
import re
import shutil
import socket
import threading
import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from evenhand.engines.spark.errors import translated_errors
from evenhand.errors import EvenhandError, SettingsError
from evenhand.settings.schema import Settings

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

_OLDEST = (4, 3)
_LOGGING = Path(__file__).resolve().with_name("log4j2.properties")
_PATIENCE = 20  # seconds

# For a session that Evenhand starts. An audit runs hundreds of short statements, and fails with
# a message of its own.
_STARTING = {
    "spark.app.name": "evenhand",
    "spark.driver.defaultJavaOptions": f"-Xss16m -Dlog4j2.configurationFile={_LOGGING.as_uri()}",
    "spark.ui.showConsoleProgress": "false",
    "spark.python.sql.dataFrameDebugging.enabled": "false",
    "spark.serializer": "org.apache.spark.serializer.KryoSerializer",
    "spark.sql.artifact.isolation.enabled": "false",
    "spark.cleaner.referenceTracking.cleanCheckpoints": "true",
    "spark.cleaner.periodicGC.interval": "1min",
    "spark.driver.maxResultSize": "0",
}
_LOCAL = {
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.extraJavaOptions": "-XX:+UseParallelGC",
    "spark.buffer.pageSize": "1m",  # else each sort and hash table, however small, takes up to 64
    "spark.ui.enabled": "false",
    "spark.sql.ui.retainedExecutions": "1",
    "spark.ui.retainedJobs": "1",
    "spark.ui.retainedStages": "1",
}
_NEEDLESS_WARNINGS = (
    "PySpark does not yet fully support pandas",  # rows travel as Arrow
    ".*escapedStringLiterals' has been deprecated",  # it is only switched off
    r"\[RETRIES_EXCEEDED\]",  # an error follows
)
_STARTED_WITH: dict[str, str] = {}  # Spark respells some of these, and refuses to set them again


def open_session(settings: Settings, given: "SparkSession | None" = None) -> "SparkSession":
    """The session that is running already, or a new one that lasts as long as the process."""
    if not all(map(find_spec, ("pyspark", "pyarrow"))):
        raise SettingsError(
            "Spark isn't installed (engine).\nIn Evenhand's folder, run: pip install '.[spark]'"
        )
    from pyspark.logger import PySparkLogger
    from pyspark.sql import SparkSession

    for name in ("SQLQueryContextLogger", "DataFrameQueryContextLogger"):
        PySparkLogger.getLogger(name).disabled = True  # they repeat each error with Java's stack
    warnings.filterwarnings("ignore", "|".join(_NEEDLESS_WARNINGS))
    with translated_errors("spark"):
        if settings.spark.remote and not given:
            session = _connect(settings.spark.remote, settings.spark.properties)
        elif running := given or SparkSession.getActiveSession():
            session = _join(running, settings)
        else:
            session = _start(settings)
        if tuple(map(int, re.findall(r"\d+", session.version)[:2])) < _OLDEST:
            raise SettingsError(
                f"This is Spark {session.version}, and Evenhand needs "
                f"{'.'.join(map(str, _OLDEST))} or later (engine).\nUse a newer one, or DuckDB."
            )
    return session


def _connect(address: str, properties: dict[str, str]) -> "SparkSession":
    from pyspark.sql.connect.client.retries import DefaultPolicy
    from pyspark.sql.connect.session import SparkSession

    if not address.startswith("sc://"):
        raise SettingsError(
            "That is no Spark Connect address (spark.remote).\nWrite sc://host:port."
        )
    _require_listener(address.partition(";")[0], 15002, "spark.remote")
    session = SparkSession.builder.remote(address).config(map=dict(properties)).create()
    session.client.set_retry_policies([DefaultPolicy(max_retries=6, max_backoff=5000)])
    return session  # type: ignore[return-value]


def _join(session: "SparkSession", settings: Settings) -> "SparkSession":
    master = session.conf.get("spark.master", None)
    if settings.spark.master not in (None, master):
        raise SettingsError(
            f"This process has a Spark session on {master} already (spark.master).\n"
            "Stop that session, or leave the setting out to use it."
        )
    for key, value in settings.spark.properties.items():
        if value not in (_STARTED_WITH.get(key), session.conf.get(key, None)):
            session.conf.set(key, value)
    return session


def _start(settings: Settings) -> "SparkSession":
    from pyspark.errors import PySparkRuntimeError
    from pyspark.sql import SparkSession

    master = settings.spark.master or f"local[{settings.threads or '*'}]"
    if master.startswith("spark://") and "," not in master:  # else Spark tries for a minute
        _require_listener(master, 7077, "spark.master")
    properties = {"spark.master": master, "spark.driver.memory": _heap(settings.memory)}
    properties |= _LOCAL if master.startswith("local") else {}
    if "PYSPARK_GATEWAY_PORT" in os.environ and not settings.spark.master:
        properties = {}  # spark-submit has chosen
    source = settings.source
    names_table = source and source.table and not (source.path or source.url)
    if names_table or settings.spark.catalog == "spark_catalog":  # else it would start empty
        properties["spark.sql.catalogImplementation"] = "hive"
    no_java = SettingsError(
        "Spark needs Java 17 or later, and none could be started (engine).\n"
        "Install it, and put `java` on the PATH or set JAVA_HOME."
    )
    home = os.environ.get("JAVA_HOME")
    if not shutil.which("java", path=Path(home, "bin") if home else None):
        raise no_java
    try:
        chosen: dict[str, Any] = _STARTING | properties | settings.spark.properties
        session = SparkSession.builder.config(map=chosen).getOrCreate()
        _STARTED_WITH.update(chosen)
    except PySparkRuntimeError as error:
        raise no_java if error.getCondition() == "JAVA_GATEWAY_EXITED" else error from None
    if not master.startswith("local"):
        _await_executor(session, master)
    return session


def _heap(memory: str | None) -> str:
    """The `memory` setting as Java writes it. Spark's default, 1 GB, is too little to work in."""
    if not (size := re.fullmatch(r"([\d.]+) *([MGT])i?B?", memory or "", re.IGNORECASE)):
        return "4g"
    return f"{max(512, round(float(size[1]) * 1024 ** 'MGT'.index(size[2].upper())))}m"


def _require_listener(address: str, default_port: int, place: str) -> None:
    try:
        parts = urlsplit(address)
        host, port = parts.hostname, parts.port or default_port
    except ValueError:
        host = None
    if not host:
        raise SettingsError(f"Can't read the address ({place}).\nGive a host and a port number.")
    try:
        socket.create_connection((host, port), _PATIENCE).close()
    except OSError as error:
        raise EvenhandError(
            f"Can't reach Spark at {host}:{port}: {error.strerror or error} ({place}).\n"
            "Check the address, and that Spark is up. Nothing was changed."
        ) from None


def _await_executor(session: "SparkSession", master: str) -> None:
    """A busy cluster may take its time, but not in silence."""
    message = f"Waiting for {master} to provide an executor. Check that it has a free worker."
    reminder = threading.Timer(_PATIENCE, logging.getLogger("evenhand").warning, [message])
    reminder.start()
    try:
        session.range(1).count()
    finally:
        reminder.cancel()

"""`pytest --engine spark` runs the same tests with Spark building the models."""

from pathlib import Path

import hypothesis
import pandas as pd
import pytest

from evenhand.engines.spark.reading import SparkReader
from evenhand.engines.spark.session import open_session
from evenhand.settings.schema import Settings
from evenhand.sources import spark as spark_sources

SAMPLES = sorted((Path(__file__).parents[1] / ".ci" / "samples").glob("*.yml"))


def pytest_addoption(parser):
    parser.addoption("--engine", choices=["duckdb", "spark"], default="duckdb")


def pytest_configure(config):
    config.addinivalue_line("markers", "duckdb_only: needs DuckDB as the default engine")
    config.addinivalue_line("markers", "slow_on_spark: runs only with --engine spark")
    if config.getoption("engine") == "spark":
        hypothesis.settings.register_profile("spark", hypothesis.settings(), max_examples=3)
        hypothesis.settings.load_profile("spark")


def pytest_collection_modifyitems(config, items):
    unwanted = "duckdb_only" if config.getoption("engine") == "spark" else "slow_on_spark"
    config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker(unwanted)])
    items[:] = [item for item in items if not item.get_closest_marker(unwanted)]


@pytest.fixture(scope="session")
def spark(request, tmp_path_factory):
    """Only the whole suite is long enough for Java's second compiler to pay."""
    is_whole = request.config.getoption("engine") == "spark"
    java = "-XX:+UseSerialGC -XX:ReservedCodeCacheSize=400m "
    java += "-Xms3g -Xmn1g" if is_whole else "-XX:TieredStopAtLevel=1"
    properties = {
        "spark.driver.extraJavaOptions": java,
        "spark.cleaner.periodicGC.interval": "10min",
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
    }
    return open_session(Settings(threads=2, spark={"properties": properties}))


@pytest.fixture(scope="session", autouse=True)
def default_engine(request):
    if request.config.getoption("engine") == "duckdb":
        yield
        return
    request.getfixturevalue("spark")
    open_in_spark = spark_sources.open_in_spark

    def unless_written_for_duckdb(frame, source, *rest):
        """Only the tests of Spark's own sources keep their tables there."""
        is_ours = SparkReader.is_frame(frame) or "in_spark" in str(source)
        return open_in_spark(frame, source, *rest) if is_ours else None

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Settings.model_fields["engine"], "default", "spark")
        patch.setattr(spark_sources, "open_in_spark", unless_written_for_duckdb)
        Settings.model_rebuild(force=True)
        yield


@pytest.fixture(scope="module", autouse=True)
def replay(request):
    """The tests of the engine itself run every statement."""
    with pytest.MonkeyPatch.context() as patch:
        if request.config.getoption("engine") == "spark" and "spark" not in request.path.name:
            import spark_replay

            spark_replay.switch_on(patch, request.config.cache.mkdir("spark"))
        yield


def assert_equal_results(on_duckdb, on_spark):
    """But for the last digits of floating-point numbers, since the maths libraries differ."""
    assert on_duckdb.tables == on_spark.tables
    for name in set(on_duckdb.tables) - {"runs"}:
        expected, found = on_duckdb.table(name), on_spark.table(name)
        pd.testing.assert_frame_equal(found, expected, rtol=1e-8, atol=1e-10, obj=name)

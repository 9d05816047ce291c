"""Audits on Spark: the same results, its own sources and catalog, and what can go wrong."""

import importlib.util
import socket
from pathlib import Path

import pandas as pd
import pytest
import yaml
from engines import SAMPLES, assert_equal_results
from pages import commands, examples
from tables import FLAGS, QUESTION, loans, two_by_two

import evenhand
from evenhand.engines.duckdb import Engine
from evenhand.engines.spark import SparkEngine, session
from evenhand.engines.spark.catalog import Catalog
from evenhand.engines.spark.errors import cause
from evenhand.errors import EvenhandError, SettingsError
from evenhand.models import Model
from evenhand.settings.schema import Settings


def test_the_commands_in_the_docs_give_duckdbs_results(spark, cli):
    table = loans(400, bias=lambda table: 0.6 * (table.region == "north"))
    table.drop(columns=["job", "owner"]).replace({"f": "female"}).to_csv("loans.csv", index=False)
    before = spark.conf.getAll, spark.catalog.listTables()
    for words in commands("spark.md"):
        done = cli(*words[1:])
        assert done.returncode == 0, (words, done.stderr)
    assert (spark.conf.getAll, spark.catalog.listTables()) == before
    results = evenhand.open_results()
    assert results.table("runs").engine.tolist() == ["spark"]
    assert "region = north" in results.table("findings").context.tolist()
    question = QUESTION | {"protected": "sex=female"}
    expected = evenhand.audit("loans.csv", **question, engine="duckdb")
    assert_equal_results(expected, results)
    record = results.table("situation_tests").record_id[0]
    assert str(results.explain(record)) == str(expected.explain(record))


@pytest.mark.slow_on_spark
def test_the_option_switches_every_audit_to_spark(folder):
    evenhand.audit(two_by_two(9, 5, 9, 1), **QUESTION, database="a.duckdb", select="row_totals")
    assert evenhand.open_results("a.duckdb").table("runs").engine.tolist() == ["spark"]


@pytest.mark.slow_on_spark
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda file: file.stem)
def test_each_sample_gives_duckdbs_results(sample):
    assert_equal_results(*(evenhand.audit(config=sample, engine=e) for e in ("duckdb", "spark")))


def test_a_table_in_spark_is_audited_there_and_refreshed_from_the_catalog(spark, folder):
    table = two_by_two(30, 20, 50, 10, amount=[1e7, 0.5, float("nan"), None] * 20)
    spark.createDataFrame(table).repartition(3).createOrReplaceTempView("in_spark")
    settings = {**QUESTION, "where": "amount in ('10000000', '0.5')", "database": "a.duckdb"}
    settings |= {"schema": "refreshed", "spark": {"catalog": "spark_catalog"}}
    first = evenhand.audit(spark.table("in_spark"), **settings, select="row_totals")
    assert "row_totals" in first.seconds
    second = evenhand.audit("in_spark", **settings, engine="spark", select="row_accounting")
    assert "row_totals" not in second.seconds
    [row] = spark.table("refreshed.row_accounting").collect()
    assert (row.n_input, row.n_filtered, row.n_protected, row.n_reference) == (80, 40, 16, 24)
    assert second.table("row_accounting").to_dict("records") == [row.asDict()]
    spark.catalog.dropTempView("in_spark")


@pytest.mark.parametrize("source", ["not_in_spark", {"query": "drop table in_spark"}])
def test_a_source_that_spark_cant_read_is_named(spark, source):
    with pytest.raises(SettingsError, match=r"Spark can't read the (table|query) \(source\)"):
        evenhand.audit(source, **QUESTION, engine="spark")


def test_the_cause_is_found_under_javas_wrappers():
    report = (
        "An error occurred while calling o1.count.\n"
        ": org.apache.spark.SparkException: Exception thrown in awaitResult: \n"
        "\tat a.B.c(B.scala:1)\n"
        "Caused by: org.apache.spark.SparkException: Job 7 cancelled SQLSTATE: XXKDA\n"
    )
    assert cause(RuntimeError(report)) == "Job 7 cancelled"


class Warehouse:
    """Publishes small tables as a run does."""

    def __init__(self, spark, schema):
        self.spark, self.schema = spark, schema

    def publish(self, selects, before_delivery=list, halfway=list, **options):
        settings = Settings(schema=self.schema, spark={"catalog": "spark_catalog", **options})
        models = [Model(name, Path(), "result", columns={"v": "It's v."}) for name in selects]
        with Engine(self.schema) as store, SparkEngine(store, settings) as engine:
            engine.refuse_to_replace(models)
            for name, select in selects.items():
                engine.create_table(engine.work_relation(name, "result"), select)
            before_delivery()
            with engine.delivering(models, dict.fromkeys(selects, "0"), []) as delivered:
                halfway()
        return [model.name for model in delivered]

    def names(self, suffix=""):
        tables = self.spark.sql(f"show tables in {self.schema}{suffix}").collect()
        return [table.tableName for table in tables if not table.isTemporary]

    def read(self):
        table = self.spark.table
        return {n: [str(r.v) for r in table(f"{self.schema}.{n}").collect()] for n in self.names()}


@pytest.fixture
def warehouse(spark, request):
    return Warehouse(spark, request.node.name[5:30])


def test_readers_see_the_last_results_whole_until_the_pointer_moves(warehouse, monkeypatch):
    warehouse.publish({"a": "select 1 as v", "b": "select 1 as v"})
    later = {"a": "select 'two' as v, 2 as w", "c": "select 2 as v"}

    def fail():
        assert warehouse.read() == {"a": ["1"], "b": ["1"], "c": []}
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        warehouse.publish(later, halfway=fail)
    assert warehouse.read() == {"a": ["1"], "b": ["1"]}
    assert len(warehouse.names("_stages")) == 3
    monkeypatch.setattr(Catalog, "_tidy", lambda catalog: None)  # as if killed after the switch
    warehouse.publish(later)
    assert warehouse.read() == {"a": ["two"], "b": [], "c": ["2"]}


def test_a_users_own_tables_are_left_alone(spark, warehouse, caplog):
    spark.sql(f"create schema {warehouse.schema}")
    spark.sql(f"create view {warehouse.schema}.mine as select 'kept' as v")
    with pytest.raises(SettingsError, match="'mine' that Evenhand didn't make"):
        warehouse.publish({"mine": "select 1 as v"})
    selects = {"a": "select 1 as v", "b": "select range as v from range(0, 2)"}
    assert warehouse.publish(selects, copy_limit=1) == ["a"]
    assert "Only Spark's catalog holds b" in caplog.text
    spark.sql(f"alter view {warehouse.schema}.a rename to {warehouse.schema}.renamed")
    warehouse.publish({"b": "select 3 as v"})
    assert warehouse.names() == ["b", "mine", "renamed"]
    assert spark.table(f"{warehouse.schema}.mine").first().v == "kept"
    assert spark.catalog.listColumns(f"{warehouse.schema}.b")[0].description == "It's v."


def test_two_runs_at_once_dont_mix(warehouse):
    def rival():
        warehouse.publish({"a": "select 'rival' as v"})

    with pytest.raises(EvenhandError, match="Another run is publishing"):
        warehouse.publish({"a": "select 1 as v"}, halfway=rival)
    assert warehouse.read() == {}
    with pytest.raises(EvenhandError, match="while this one was building"):
        warehouse.publish({"a": "select 1 as v"}, before_delivery=rival)
    assert warehouse.read() == {"a": ["rival"]}


def test_no_setting_that_may_hold_a_secret_is_recorded():
    example = yaml.safe_load(examples("spark.md", "yaml")[0].code)["spark"]
    settings = Settings(spark=example | {"master": None, "remote": "sc://x"})
    assert set(settings.model_dump()["spark"]) == {"master", "catalog", "copy_limit"}


def test_an_unknown_catalog_or_another_master_is_refused(warehouse):
    with pytest.raises(SettingsError, match="Did you mean 'spark_catalog'"):
        warehouse.publish({}, catalog="spark_catalogue")
    with pytest.raises(SettingsError, match=r"session on local\[2\] already"):
        warehouse.publish({}, master="local[1]")


@pytest.fixture
def fail_on_spark(cli, monkeypatch):
    """The message of a run that can't start Spark, and must leave the last results as they are."""
    monkeypatch.setattr("pyspark.sql.SparkSession.getActiveSession", lambda: None)
    two_by_two(30, 20, 50, 10).to_csv("loans.csv", index=False)
    run = ["run", "loans.csv", *FLAGS, "--select", "row_accounting", "--set"]
    cli(*run, "engine=duckdb")
    before = evenhand.open_results().table("row_accounting")

    def fail(*settings):
        done = cli(*run, "engine=spark", *(f"--set={setting}" for setting in settings))
        assert done.returncode in (1, 2)
        pd.testing.assert_frame_equal(evenhand.open_results().table("row_accounting"), before)
        return " ".join(done.stderr.split())

    return fail


def test_a_missing_java_or_extra_is_named(fail_on_spark, monkeypatch, folder):
    monkeypatch.setenv("JAVA_HOME", str(folder))
    assert "needs Java 17" in fail_on_spark()
    find = importlib.util.find_spec
    monkeypatch.setattr(session, "find_spec", lambda name: name != "pyspark" and find(name))
    assert "pip install '.[spark]'" in fail_on_spark()


def test_a_refused_connection_is_named_without_its_token(fail_on_spark):
    with socket.socket() as ours:  # bound but not listening, so nothing else can answer there
        ours.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*ours.getsockname())
        assert f"Can't reach Spark at {address}" in fail_on_spark(f"spark.master=spark://{address}")
        message = fail_on_spark(f"spark.remote=sc://{address}/;token=hunter2")
    assert f"Can't reach Spark at {address}" in message
    assert "hunter2" not in message

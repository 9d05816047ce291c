"""PostgreSQL as a source and as a place to publish, on a real server in a temporary folder."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from adbc_driver_postgresql import dbapi
from pages import examples
from tables import FLAGS, assert_same_results, audit, loans

import evenhand
from evenhand import EvenhandError, SettingsError

PASSWORD = "only-for-this-test"
QUICK = {"use": ["region", "job"], "redlining": False}
BY_ROW = ("finding_records", "finding_queries")


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


@pytest.fixture(scope="module")
def server():
    programs = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    if not programs[0]:
        pytest.skip("PostgreSQL isn't installed")
    user = "postgres" if os.geteuid() == 0 else None  # it won't run as root
    with tempfile.TemporaryDirectory() as home:

        def run(program, *arguments):
            command = [Path(programs[0]).resolve().with_name(program), "-D", "data", *arguments]
            subprocess.run(command, cwd=home, user=user, check=True, capture_output=True)

        Path(home, "password").write_text(PASSWORD)
        if user:
            shutil.chown(home, user)
        run("initdb", "-N", "-U", "auditor", "-A", "scram-sha-256", "--pwfile=password", "-EUTF8")
        port = free_port()
        options = f"-p {port} -h 127.0.0.1 -k {home} -F -c datestyle=german"
        run("pg_ctl", "start", "-l", "log", "-o", options)
        yield f"postgresql://auditor@127.0.0.1:{port}/postgres"
        run("pg_ctl", "stop", "-m", "immediate")


@pytest.fixture
def sql(server, folder, monkeypatch):
    """Runs a statement on the server, whose schemas start empty."""
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    with dbapi.connect(server, autocommit=True) as connection, connection.cursor() as cursor:

        def run(statement):
            cursor.execute(statement)
            return cursor.fetchall() if statement.startswith("select") else None

        run("drop schema if exists audit, public cascade")
        run("create schema public")
        run.ingest = cursor.adbc_ingest
        yield run


def test_the_settings_in_the_docs(server, sql, cli):
    table = loans(1500).replace({"f": "female"}).rename_axis("application_id").reset_index()
    sql.ingest("applications", table)
    (example,) = examples("postgres.md")
    address = "postgresql://auditor@db.example.org/lending"
    settings = example.code.replace(address, server)
    assert settings.count("://") == settings.count(server) == 2
    Path("audit.yml").write_text(settings)
    assert cli("run").returncode == 0
    assert ("region = north",) in sql("select context from audit.findings")


def test_a_table_gives_the_results_of_its_rows(server, sql):
    table = loans(1500).assign(day=lambda t: "2024-01-" + (10 + t.index % 20).astype(str))
    sql.ingest("raw", table)
    sql("create type sex as enum ('f', 'm')")
    sql(
        'create table "Loans 2024" as select sex::sex, region::char(9), job, '
        "owner = 'yes' as owner, amount::numeric::money as amount, outcome, day::date from raw"
    )
    results = audit({"url": server, "table": "Loans 2024"})
    expected = audit(table.assign(owner=table.owner == "yes"))
    assert len(results.table("findings"))
    assert_same_results(results, expected, skip=BY_ROW)


def test_a_query_is_read_and_cannot_write(server, sql):
    sql.ingest("loans", loans(200))
    sql("create sequence counter")
    query = "select sex, outcome, 'NaN'::numeric as x from loans where region = 'east';"
    results = audit({"url": server, "query": query}, select="row_accounting")
    assert results.table("row_accounting").n_input[0] == (loans(200).region == "east").sum()
    with pytest.raises(EvenhandError, match="read-only"):
        audit({"url": server, "query": "select *, nextval('counter') from loans"})
    with pytest.raises(SettingsError, match=r"Did you mean 'public\.loans'"):
        audit({"url": server, "table": "public.loan"})


def test_a_dropped_connection_is_no_short_table(server, sql):
    query = """
        select (array['f', 'm'])[i % 2 + 1] as sex, 'denied' as outcome,
            case when i = 900000 then pg_terminate_backend(pg_backend_pid()) end as cut
        from generate_series(1, 1000000) as i
    """
    with pytest.raises(EvenhandError, match="server is up"):
        audit({"url": server, "query": query})


def test_refusals_name_the_cause_and_never_the_password(server, sql, cli, monkeypatch):
    def refusal(url):
        done = cli("run", *FLAGS, "--set", f"source.url={url}", "--set", "source.table=t")
        assert done.returncode
        assert "wrong-one" not in done.stdout + done.stderr
        return done.stderr

    assert "PGPASSWORD" in refusal(server.replace("auditor", "auditor:wrong-one"))
    assert "PGPASSWORD" in refusal(f"{server}?password=wrong-one")
    assert "holds a password" in refusal(server.replace("auditor", 'auditor:a "wrong-one'))
    assert "no table" in refusal(f"{server}?application_name=a@b")
    assert "refused" in refusal(f"postgresql://auditor@127.0.0.1:{free_port()}/postgres")
    monkeypatch.setenv("PGPASSWORD", "wrong-one")
    assert "authentication failed" in refusal(server)
    monkeypatch.setitem(sys.modules, "adbc_driver_postgresql", None)
    assert '".[postgres]"' in refusal(server)


def test_publishing_keeps_views_and_is_all_or_nothing(server, sql):
    def publish(seed, **more):
        return audit(loans(seed=seed), database="local.duckdb", publish=server, **QUICK | more)

    results = publish(1)
    for name in results.tables:
        assert (
            sql(f"select count(*) from audit.{name}")
            == results.fetch(f"select count(*) from {name}")[1]
        )
    query = "select finding_id, context_id, shortfall, q_value from audit.findings order by rank"
    assert sql(query) == results.fetch(query)[1]
    assert sql("select col_description('audit.findings'::regclass, 1)")[0][0]
    sql("create table audit.mine as select 1 as x")
    sql("create view worst as select shortfall from audit.findings")
    before = publish(2).fetch(query)[1]
    assert sql("select * from worst") == [(row[2],) for row in before]

    sql("alter table audit.runs add check (run_id < 3)")  # the last table to be copied
    with pytest.raises(EvenhandError, match="check constraint"):
        publish(3)
    assert sql(query) == before == evenhand.open_results("local.duckdb").fetch(query)[1]
    assert sql("select * from audit.mine") == [(1,)]
    assert PASSWORD.encode() not in Path("local.duckdb").read_bytes()


def test_the_published_history_outlives_the_results_file(server, sql):
    publish = {"url": server, "tables": ["findings"]}
    audit(loans(), publish=publish, **QUICK)
    assert not audit(loans(), publish=publish, **QUICK).open_findings(only_new=True)
    audit(loans(), publish=publish, select="group_summary", **QUICK)  # `findings` is still true
    assert sql("select count(*) from audit.runs") == [(3,)]
    assert sql("select count(*) from pg_tables where schemaname = 'audit'") == [(3,)]
    audit(loans(50), database="other.duckdb", select="group_summary")
    with pytest.raises(SettingsError, match="different histories"):
        audit(loans(50), database="other.duckdb", publish=publish)


def test_a_users_table_and_another_run_are_respected(server, sql):
    sql("select pg_advisory_lock(hashtext('evenhand audit'))::text")
    with pytest.raises(EvenhandError, match="Another run"):
        audit(loans(50), publish=server)
    sql("select pg_advisory_unlock_all()::text")
    sql("create schema audit")
    sql("create table audit.rules as select 42 as x")
    with pytest.raises(SettingsError, match="didn't make"):
        audit(loans(50), publish=server)
    assert sql("select * from audit.rules") == [(42,)]

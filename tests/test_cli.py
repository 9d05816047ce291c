"""The commands, as a user runs them."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest
from tables import FLAGS, loans, two_by_two


@pytest.fixture
def audited(cli):
    loans().to_csv("loans.csv", index=False)
    done = cli("run", "loans.csv", *FLAGS)
    assert done.returncode == 0
    return done


def rows(cli, *arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)


def test_run_prints_one_screen(audited, cli):
    (finding,) = rows(cli, "show", "findings")
    printed = " ".join(audited.stdout.split())
    assert "Where region = north" in printed
    assert f"({finding['adverse_protected']} of {finding['n_protected']})" in printed
    assert "adverse impact" in printed
    assert len(audited.stdout.splitlines()) <= 24


def test_json(audited, cli):
    printed = json.loads(cli("run", "loans.csv", *FLAGS, "--json").stdout)
    assert printed["findings"] == rows(cli, "show", "findings")
    assert printed["row_accounting"][0]["n_input"] == 4000


def test_show_and_sql(audited, cli):
    assert "finding_records" in cli("show").stdout
    shown = cli("show", "rules")
    assert len(shown.stdout.splitlines()) == 52
    assert "first 50 rows" in shown.stderr
    exported = list(csv.DictReader(io.StringIO(cli("show", "rules", "--format", "csv").stdout)))
    assert rows(cli, "sql", "select count(*) as n from audit.rules") == [{"n": len(exported)}]
    assert cli("sql", "drop table rules").returncode == 2
    assert "Did you mean 'findings'?" in cli("show", "finding").stderr


def test_csv_output_holds_no_formula(audited, cli):
    printed = cli("sql", "select '=1+1' as a, '-3' as b, -4 as c", "--format", "csv").stdout
    assert printed == "a,b,c\n'=1+1,-3,-4\n"


def test_values_cannot_steer_the_terminal(cli):
    loans().replace({"north": "[red]n\x1b[2J"}).to_csv("loans.csv", index=False)
    printed = cli("run", "loans.csv", *FLAGS).stdout + cli("show", "findings").stdout
    assert printed.count("[red]n [2J") >= 2
    assert "\x1b" not in printed


def test_settings_file_with_overrides(cli, folder):
    (folder / "work").mkdir()
    loans().to_csv("work/loans.csv", index=False)
    Path("work/audit.yml").write_text(
        "source: loans.csv\nadverse: outcome = 'denied'\nschema: fair\n"
        "groups:\n  owner: {column: owner, reference: no}\n"
        "rules: {max_length: 1}\nsituation: false\nredlining: false\n"
    )
    config = ["-c", "work/audit.yml"]
    assert cli("run", *config, "--set", "rules.min_support=500").returncode == 0
    assert Path("work/evenhand.duckdb").exists()
    assert rows(cli, "show", "group_summary", *config)[0]["comparison"] == "owner=yes"
    (search,) = rows(cli, "show", "search_summary", *config)
    assert (search["min_rows"], search["max_length"]) == (500, 1)
    flags = ["--protected", "job", "--protected", "amount < 3000", "--reference", "job=nurse"]
    printed = json.loads(cli("run", *config, *flags, "--set", "rules=false", "--json").stdout)
    assert {group["reference"] for group in printed["group_summary"]} == {
        "job = nurse",
        "not amount < 3000",
    }
    assert "findings" not in printed


def test_init_writes_settings_that_run(audited, cli):
    assert cli("init", "loans.csv", *FLAGS, "--set", "missing=driver,NA").returncode == 0
    text = Path("audit.yml").read_text()
    assert "#   amount: interval, 90 values; from 1000 to 9900" in text
    assert "region = north" in cli("run").stdout
    assert rows(cli, "sql", "select n_values from attribute_profile where attribute = 'job'") == [
        {"n_values": 2}
    ]
    assert cli("init", "loans.csv").returncode == 2
    assert Path("audit.yml").read_text() == text


def test_init_suggests_but_never_guesses(audited, cli):
    cli("init", "loans.csv")
    assert cli("run").returncode == 2
    text = Path("audit.yml").read_text()
    for line in ("adverse:", "groups:", "  sex:"):
        text = text.replace(f"# {line}", line, 1)
    Path("audit.yml").write_text(text)
    assert "region = north" in cli("run").stdout


@pytest.mark.parametrize("name", ["credit", "adult"])
def test_demo_leaves_real_results_alone(audited, cli, name):
    assert "adverse impact" in cli("demo", name).stdout
    assert rows(cli, "show", "findings")[0]["context"] == "region = north"


def test_ls_selects_as_dbt_does(cli):
    def names(*arguments):
        return [row["model"] for row in rows(cli, "ls", *arguments)]

    assert names("-s", "findings") == ["findings"]
    assert "candidates" in names("-s", "path:findings")
    upstream = names("-s", "+rule_items")
    assert upstream.index("records") < upstream.index("context_search") < len(upstream) - 1
    assert "group_summary" not in upstream
    assert "finding_records" in names("-s", "rule_items+")
    assert "taxonomy_closure" in names("-s", "taxonomy")
    assert "finding_records" not in names("--exclude", "rule_items")


def test_compile_writes_sql_and_stores_nothing(cli):
    loans().to_csv("loans.csv", index=False)
    assert cli("compile", "loans.csv", *FLAGS).returncode == 0
    files = list(Path("target/compiled").rglob("*.sql"))
    assert "context_search.sql" in {file.name for file in files}
    assert all(duckdb.extract_statements(file.read_text()) for file in files)
    assert not Path("evenhand.duckdb").exists()


def test_compile_takes_the_question_as_run_does(cli):
    loans(200).to_csv("loans.csv", index=False)
    question = ["--protected", "sex=f", "--score", "amount:higher"]
    assert "mean_gap" in cli("compile", "loans.csv", *question, "-s", "pay_gaps").stdout


def test_a_ratio_just_under_four_fifths_is_not_printed_as_meeting_it(cli):
    two_by_two(2500, 501, 100, 0).to_csv("loans.csv", index=False)
    printed = cli("run", "loans.csv", *FLAGS).stdout + cli("explain", "F1").stdout
    assert printed.count("0.7996") == 3
    assert "0.80" not in printed


def test_clean(audited, cli):
    cli("compile", "loans.csv", *FLAGS, "-s", "cells")
    cli("clean")
    assert not list(Path("target").rglob("*.sql"))
    assert rows(cli, "sql", "from duckdb_tables where table_name = 'records'") == []
    assert len(rows(cli, "show", "findings")) == 1
    cli("clean", "--results")
    assert "no table 'findings'" in cli("show", "findings").stderr
    assert len(rows(cli, "show", "runs")) == 1
    cli("clean", "--history")
    assert "no results" in cli("show", "findings").stderr


def test_help_loads_no_heavy_library():
    code = (
        "import sys, evenhand.cli.main; print({'duckdb', 'sqlglot', 'pandas'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"

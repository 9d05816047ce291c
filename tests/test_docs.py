"""Each page is followed from top to bottom, in a folder with the files that it expects.

A block with a file's name is saved as that file, and a command must follow. The others:

    sh      each command must succeed and print something
    python  is run
    sql     must return rows from the results file
    yaml    is saved as audit.yml, and run
    output  each line must be in what was printed
    text    is no example
"""

import shutil
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from pages import PAGES, ROOT, examples, text_of
from tables import loans
from test_redlining import census, segregated

import evenhand

# The commands that no test runs, by how they start.
NOT_RUN = {
    "pip install": "CI installs the project and its extras",
    "make": "CI runs it",
    ". .venv/bin/activate": "it only puts evenhand on the path",
    "python benchmarks/": "a benchmark takes minutes",
}
# The pages that need another program, and the file that takes their examples from them.
RUN_ELSEWHERE = {
    "dbt.md": "test_dbt.py",
    "postgres.md": "test_postgres.py",
    "spark.md": "test_spark.py",
}


def applications():
    """Women in the north are refused more often."""
    table = loans(600, bias=lambda table: 0.6 * (table.region == "north")).drop(columns="owner")
    random = np.random.default_rng(5)
    return table.replace({"f": "female", "m": "male", "nurse": "RN"}).assign(
        age=random.integers(18, 70, len(table)),
        race=random.choice(["White", "Black", "Asian"], len(table)),
    )


@pytest.fixture
def loans_file(folder):
    applications().to_csv("loans.csv", index=False)


@pytest.fixture(scope="module")
def first_audit(tmp_path_factory):
    """The audit that most pages ask for or start from, made once."""
    home = tmp_path_factory.mktemp("audited")
    applications().to_csv(home / "loans.csv", index=False)
    (home / "audit.yml").write_text(
        "source: loans.csv\nadverse: outcome=denied\ngroups: {sex=female: sex=female}"
    )
    evenhand.audit(config=home / "audit.yml", database=home / "evenhand.duckdb")
    return home


@pytest.fixture
def audited(first_audit, folder):
    shutil.copytree(first_audit, folder, dirs_exist_ok=True)


@pytest.fixture
def stored_audit(audited):
    """For pages that give their own question, which then has little to build."""
    Path("audit.yml").unlink()


@pytest.fixture
def windows_file(folder):
    """It holds one man, and the others' sex is unknown."""
    table = loans(100).replace({"f": "female", "m": "unknown", "north": "Zürich"})
    table.assign(sex=["male", *table.sex[1:]]).to_csv("loans.csv", index=False, encoding="cp1252")


@pytest.fixture
def postcodes(folder):
    table = segregated(600, n_postcodes=5)
    table.to_csv("loans.csv", index=False)
    table.drop(columns="race").to_csv("applications.csv", index=False)
    census(table).to_csv("census.csv", index=False)


@pytest.fixture
def public_tables(folder, data):
    for name in "berkeley.csv", "compas.csv", "hmda_2024.csv", "salaries.csv":
        shutil.copy(data / name, name)


@pytest.fixture
def schedule(folder, data):
    """The whole workbook, since the page quotes its results, and the start of the other tables."""
    shutil.copy(data / "tariffs" / "hts_2025.xlsx", folder)
    lines = pd.read_csv(data / "tariffs" / "hts_2025_outline.csv", dtype=str)
    lines[lines["HTS Number"].str[:4].ffill().isin(["6101", "6102"])].to_csv(
        "hts_2025_outline.csv", index=False
    )
    pd.read_csv(data / "salaries.csv", nrows=200).to_csv("salaries.csv", index=False)


@pytest.fixture
def schedule_sample(folder):
    pd.read_csv(ROOT / "seeds/demo/tariffs.csv", dtype=str).to_excel("hts_2025.xlsx", index=False)
    Path("audit.yml").write_text(examples("matching.md", "yaml")[0].code)


# The fixture that lays out a page's folder, and what following the page must print.
EXPECTATIONS = {
    "README.md": ("stored_audit", ["region = north"]),
    "commands.md": ("audited", ["region = north", "0 failed"]),
    "compliance.md": ("public_tables", []),
    "controls.md": ("public_tables", ["gap remains"]),
    "explain.md": ("public_tables", ["Record 4 got the adverse decision"]),
    "export.md": ("audited", ["findings.xlsx", "rules.ttl"]),
    "matching.md": ("schedule", []),
    "mortgage-audit.md": ("public_tables", []),
    "pay-audit.md": ("public_tables", []),
    "python.md": ("loans_file", ["region = north"]),
    "quickstart.md": ("stored_audit", ["region = north"]),
    "redlining.md": ("postcodes", []),
    "refresh.md": ("loans_file", ["Failing on new-findings"]),
    "repair.md": ("stored_audit", ["ghost_cost", "borderline"]),
    "report.md": ("audited", ["internal.html"]),
    "settings.md": ("loans_file", ["region = north"]),
    "sources.md": ("windows_file", []),
    "sql.md": ("audited", []),
    "taxonomies.md": ("loans_file", ["job = shift work"]),
    "vocabularies.md": ("schedule_sample", []),
}
# What a page's own words say that its commands print.
QUOTED = {
    "explain.md": ["""AND LOWER("outcome") = 'rejected'"""],
    "mortgage-audit.md": ["39.6%", "27.9%", "11.6", "+3.5", "-1.8 to +8.8", "No findings"],
    "pay-audit.md": [
        *("5.3%", "5.2%", "48.8%", "39.3%", "24 of 84", "0.6% to 1.8%"),
        *("59.5%", "3.74", "1.50"),
    ],
}


def squeezed(text):
    return " ".join(text.split())


def steps(page):
    """The page's examples, with `evenhand run` after any settings that it doesn't run itself."""
    found = [example for example in examples(page) if example.language != "text"]
    for i, example in enumerate(found):
        if example.language == "yaml" and not example.file:
            yield example._replace(file="audit.yml")
            following = next((later for later in found[i + 1 :] if not later.file), None)
            if not (following and following.code.startswith("evenhand run")):
                yield example._replace(language="sh", code="evenhand run")
        else:
            yield example


def follow(page, cli, capsys):
    """What each command and each piece of Python printed."""
    printed, unused = [], []
    for example in steps(page):
        if example.file:
            Path(example.file).parent.mkdir(exist_ok=True)
            Path(example.file).write_text(example.code, encoding="utf-8")
            unused.append(example.file)
        elif example.language == "sh":
            for words in example.commands:
                if not " ".join(words).startswith(tuple(NOT_RUN)):
                    printed.append(run_command(words, cli))
                    unused.clear()
        elif example.language == "python":
            exec(example.code, {})
            printed.append(capsys.readouterr().out)
        elif example.language == "sql":
            with duckdb.connect("evenhand.duckdb", read_only=True) as client:
                assert client.execute(example.code).fetchall(), example.code
        else:
            assert example.language == "output", f"nothing runs a block of '{example.language}'"
            seen = squeezed("".join(printed))
            assert [line for line in example.code.splitlines() if squeezed(line) not in seen] == []
    assert not unused, "no command follows these files"
    return printed


def run_command(words, cli):
    assert words[0] == "evenhand", f"{words} is neither run nor in NOT_RUN"
    done = cli(*words[1:])
    assert done.returncode == (3 if "--fail-on" in words else 0), (words, done.stderr)
    assert done.stdout or words[1] == "report", words
    return done.stdout + done.stderr


def check_redlining(printed):
    assert all("postcode = 10002" in output for output in printed)


def check_repair(printed):
    assert pd.read_csv("weighted.csv").weight.sum() == pytest.approx(len(applications()))
    assert Path("massaged.parquet").exists()


def check_sources(printed):
    assert evenhand.open_results().table("row_accounting").n_reference[0] == 1


CHECKS = {"redlining.md": check_redlining, "repair.md": check_repair, "sources.md": check_sources}


@pytest.mark.parametrize("page", [page for page in PAGES if page not in RUN_ELSEWHERE])
def test_a_page_runs_as_it_is_written(page, request, cli, capsys):
    fixture, expected = EXPECTATIONS.get(page, ("folder", []))
    request.getfixturevalue(fixture)
    printed = follow(page, cli, capsys)
    assert printed or page not in EXPECTATIONS
    quoted, seen = QUOTED.get(page, []), squeezed("".join(printed))
    assert [words for words in expected + quoted if words not in seen] == []
    assert [words for words in quoted if words not in text_of(page)] == []
    if page in CHECKS:
        CHECKS[page](printed)


@pytest.mark.parametrize("page, file", RUN_ELSEWHERE.items())
def test_a_page_that_needs_another_program_is_read_by_its_tests(page, file):
    """They run its shell commands and its settings, so it may have no other example."""
    assert f'"{page}"' in (ROOT / "tests" / file).read_text(encoding="utf-8")
    assert {example.language for example in examples(page)} <= {"sh", "yaml", "text"}

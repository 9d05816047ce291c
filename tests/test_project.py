"""The models, their declarations, the docs and the package agree."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import evenhand
from evenhand.project import load_project, project_file

ROOT = Path(__file__).parents[1]
MODELS = load_project().models
RESULTS = [model for model in MODELS.values() if model.kind == "result"]


def test_every_sql_file_is_declared():
    declared = {file for model in MODELS.values() for file in model.files.values()}
    assert declared == set((ROOT / "sql").rglob("*.sql"))


def test_no_model_reads_a_later_folder():
    folders = project_file()["folders"]

    def place(model):
        return next(
            i for i, name in enumerate(folders) if f"{model.folder}/".startswith(f"{name}/")
        )

    pairs = [(m, MODELS[name]) for m in MODELS.values() for name in m.inputs if name in MODELS]
    assert [(m.name, read.name) for m, read in pairs if place(read) > place(m)] == []


def test_results_have_the_declared_columns():
    built = {}
    for sample in (ROOT / ".ci" / "samples").glob("*.yml"):
        results = evenhand.audit(config=sample)
        built |= {name: list(results.table(name)) for name in results.tables}
    assert built.keys() == {model.name for model in RESULTS}
    for model in RESULTS:
        assert "*" in model.columns or built[model.name] == list(model.columns)


def test_every_table_and_column_is_documented():
    script = runpy.run_path(ROOT / ".ci" / "tables_page.py")
    assert script["PAGE"].read_text() == script["page"](), "run python .ci/tables_page.py"


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_demo_runs_from_an_installed_package(tmp_path, origin):
    def run(*command, folder=tmp_path, **options):
        return subprocess.check_output(command, cwd=folder, text=True, **options)

    pip = [sys.executable, "-m", "pip", "--quiet"]
    copy = tmp_path / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.duckdb"))
    if origin == "wheel":
        run(*pip, "wheel", "--no-deps", copy)
        (package,) = tmp_path.glob("*.whl")
    else:
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
        for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "copy"]):
            run(*git, *command, folder=copy)
        package = f"git+{copy.as_uri()}"
    site = tmp_path / "site"
    run(*pip, "install", "--no-deps", "--target", site, package)
    shutil.rmtree(copy)
    installed = {"env": {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}}
    where = "from evenhand.resources import ROOT; print(ROOT)"
    assert run(sys.executable, "-c", where, **installed).strip() == str(site / "evenhand")
    assert "adverse impact" in run(site / "bin" / "evenhand", "demo", **installed)

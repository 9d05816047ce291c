"""The example dbt project: an audit reads a dbt model, and dbt tests the findings."""

import shutil
import subprocess
from pathlib import Path

import pytest
from pages import ROOT, commands

import evenhand

DBT = shutil.which("dbt", path=ROOT / ".venv" / "dbt" / "bin") or shutil.which("dbt")


@pytest.mark.skipif(not DBT, reason="dbt-duckdb isn't installed")
def test_dbt_fails_until_the_finding_is_accepted(folder, cli, monkeypatch):
    def run(words):
        if words[0] == "evenhand":
            return cli(*words[1:])
        return subprocess.run([DBT, *words[1:]], capture_output=True, text=True)

    for part in "examples/dbt", "seeds/demo":
        shutil.copytree(ROOT / part, folder / part)
    monkeypatch.chdir("examples/dbt")
    build, audit, check = commands("dbt.md")
    assert run(build).returncode == 0
    assert run(audit).returncode == 0
    failed = run(check)
    assert (failed.returncode, "PASS=3 WARN=0 ERROR=1" in failed.stdout) == (1, True)
    finding_id = evenhand.open_results("warehouse.duckdb").table("findings").finding_id[0]
    Path("accepted.csv").write_text(f"finding_id,reason\n{finding_id},Under review\n")
    assert run(audit).returncode == 0
    assert run(check).returncode == 0

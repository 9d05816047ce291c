"""A results file that an earlier release wrote opens whole, and its history goes on.

tests/stored has one file for each release, which `store` wrote then. Never change one.
"""

import lzma
from pathlib import Path

import pandas as pd
import pytest
from tables import QUESTION, loans

import evenhand

FILES = sorted(Path(__file__).with_name("stored").glob("*.duckdb.xz"))
LISTINGS = {
    "id": [1, 2, 3, 4],
    "description": [
        f"{who} {what}" for what in ("shirts", "coats") for who in ("Men's", "Women's")
    ],
    "rate": ["5%", "7%", "3%", "3%"],
}


def store(database):
    table = loans(400, bias=lambda table: 0.7 * (table.region == "north"))
    table["repaid"] = table.index % 3 > 0
    settings = {"truth": "not repaid", "controls": ["job"], "use": ["region", "job", "amount"]}
    evenhand.audit(table, **QUESTION, **settings, situation={"k": 8}, database=database)
    evenhand.audit(
        pd.DataFrame(LISTINGS),
        id="id",
        groups={"women": "gender = 'female'"},
        matching={"description": "description", "rate": "rate"},
        database=database,
        schema="tariffs",
    )


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_stored_file_is_read_explained_reported_and_refreshed(file, folder):
    Path("old.duckdb").write_bytes(lzma.decompress(file.read_bytes()))
    results, tariffs = (evenhand.open_results("old.duckdb", s) for s in ("audit", "tariffs"))
    assert "region = north" in str(results.summary())
    assert "region = north" in str(results.explain("F1"))
    record = results.table("situation_tests").record_id[0]
    assert len(results.explain(record).cases[0].neighbours) >= 16
    assert "region = north" in results.report(records=True).read_text(encoding="utf-8")
    assert "shirts" in tariffs.report(records=True).read_text(encoding="utf-8")
    assert all(path.stat().st_size for path in results.export("graph", "turtle"))
    assert len(results.export("tables", "csv")) == len(results.tables)
    store("old.duckdb")
    assert results.table("runs").n_new.tolist() == [0, 1]  # the latest first

"""Time matching: the whole tariff schedule beside pandas reading it, and generated catalogues.

python benchmarks/matching_speed.py schedule PATH/hts_2025.xlsx
python benchmarks/matching_speed.py scale [ROWS ...]
"""

import sys
import tempfile
from pathlib import Path

import duckdb
import yaml
from timing import EVENHAND, whole_process

GROUPS = {"women": {"protected": "gender = 'female'", "reference": "gender = 'male'"}}

# Rows 2k and 2k + 1 are a man's and a woman's article of one style: two rows make one pair.
GENERATED = """
select
    i as id,
    ['male', 'female'][i % 2 + 1] as sex,
    ['shirts', 'trousers and shorts', 'overcoats', 'gloves', 'pajamas'][i // 2 % 5 + 1] as goods,
    ['cotton', 'wool', 'synthetic fibers'][i // 10 % 3 + 1] as material,
    ['knitted', 'not knitted'][i // 30 % 2 + 1] as make,
    10 + i // 60 % 30 as silk,
    'style' || i // 2 as style,
    (hash(i) % 30) || '%' as rate
from range({n}) as rows (i)
"""
AS_TEXT = """
select
    id,
    case sex when 'male' then 'Men''s ' else 'Women''s ' end || goods || ' of ' || material || ', '
    || make || ', containing ' || silk || '% or more of silk, ' || style as description,
    rate
from ({rows})
"""
DESCRIBED = {"groups": GROUPS, "matching": {"description": "description", "rate": "rate"}}
PLAIN = {"groups": {"women": "sex = 'female'"}, "matching": {"rate": "rate"}}


def audit(folder, **settings):
    """Seconds, peak MB and pairs of `evenhand run` on a new database."""
    database = Path(folder, "evenhand.duckdb")
    database.unlink(missing_ok=True)
    Path(folder, "audit.yml").write_text(yaml.safe_dump(settings))
    seconds, peak = whole_process([*EVENHAND, "run"], folder)
    with duckdb.connect(database, read_only=True) as results:
        [(pairs,)] = results.sql("select count(*) from audit.matched_pairs").fetchall()
    return seconds, peak, pairs


def schedule(folder, workbook):
    workbook = str(Path(workbook).resolve())
    read = f"import pandas; pandas.read_excel({workbook!r}, engine='openpyxl')"
    peer, _ = whole_process([sys.executable, "-c", read], folder)
    matching = {"description": "brief_description", "rate": "mfn_text_rate", "min_support": 0.0001}
    seconds, peak, pairs = audit(
        folder, source=workbook, id="hts8", groups=GROUPS, matching=matching
    )
    print(f"pandas reads it in {peer:.1f} s")
    print(f"evenhand: {seconds:.1f} s ({seconds / peer:.2f}x), {peak:.0f} MB, {pairs} pairs")


def scale(folder, *sizes):
    for name, settings in ("plain columns", PLAIN), ("descriptions", DESCRIBED):
        for n in map(int, sizes or [100_000, 1_000_000]):
            rows = GENERATED.format(n=n)
            query = AS_TEXT.format(rows=rows) if settings is DESCRIBED else rows
            duckdb.sql(query).write_parquet(str(Path(folder, "items.parquet")))
            seconds, peak, pairs = audit(folder, source="items.parquet", id="id", **settings)
            print(
                f"{name}: {n:,} rows, {pairs:,} pairs, {seconds:.1f} s, {peak:.0f} MB", flush=True
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"schedule": schedule, "scale": scale}[sys.argv[1]](scratch, *sys.argv[2:])

"""Evenhand on Spark beside MLlib's FPGrowth and beside DuckDB, in one run.

    python benchmarks/spark_speed.py DATA_FOLDER [--rows 1000000] [--noise 0.1] [--master URL]

The table is Adult's rows drawn at random. Each value is swapped for another row's with the chance
`--noise`, so that the rows aren't a few thousand over and over. Both miners start from integer
codes that Spark holds in memory, have no limit on length, and must find the same number of
contexts. FPGrowth counts rows alone, where Evenhand also counts each group's decisions.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from pyspark.ml.fpm import FPGrowth
from pyspark.sql import SparkSession, functions
from rules_speed import COUNTING

import evenhand

QUESTION = {"protected": "sex=Female", "adverse": "income=<=50K"}


def make_table(folder, n_rows, noise):
    adult = pd.read_csv(folder / "adult_binned.csv", dtype="category", na_values="?")
    random = np.random.default_rng(0)
    drawn = random.integers(len(adult), size=n_rows)

    def column(name):
        others = random.integers(len(adult), size=n_rows)
        return adult[name].array[np.where(random.random(n_rows) < noise, others, drawn)]

    return pd.DataFrame({name: column(name) for name in adult})


def audit(source, attributes, min_rows, **settings):
    """The seconds for counting and from the file to the rules, and the number of contexts."""
    started = time.perf_counter()
    results = evenhand.audit(
        source,
        **QUESTION,
        attributes={name: {"kind": "nominal"} for name in attributes},
        rules={"min_support": min_rows, "max_length": None},
        select="rules",
        **settings,
    )
    seconds = time.perf_counter() - started
    [[n_contexts]] = results.fetch("select n_contexts from search_summary")[1]
    return sum(results.seconds[model] for model in COUNTING), seconds, n_contexts


def fp_growth(spark, file, attributes, min_rows):
    codes = [functions.expr(f"nullif(`{a}`, -1) + {1000 * i}") for i, a in enumerate(attributes)]
    baskets = spark.read.parquet(str(file)).select(functions.array_compact(functions.array(codes)))
    baskets = baskets.toDF("items").repartition(spark.sparkContext.defaultParallelism).cache()
    n_rows = baskets.count()
    started = time.perf_counter()
    n_itemsets = FPGrowth(minSupport=(min_rows - 0.5) / n_rows).fit(baskets).freqItemsets.count()
    seconds = time.perf_counter() - started
    baskets.unpersist()
    return seconds, n_itemsets


def compare(folder, n_rows, options):
    table = make_table(options.folder, n_rows, options.noise)
    attributes = [name for name in table if name not in ("sex", "income")]
    min_rows = max(20, round(options.support * n_rows))
    table.to_parquet(texts := folder / f"texts_{n_rows}.parquet", row_group_size=100_000)
    codes = table[attributes].apply(lambda column: column.cat.codes.astype("int32"))
    codes.to_parquet(coded := folder / f"codes_{n_rows}.parquet")
    ours = {"memory": options.memory}
    _, on_duckdb, n_on_duckdb = audit(texts, attributes, min_rows, **ours)
    ours |= {"engine": "spark", "spark": {"master": options.master}}
    query = f"select * from parquet.`{texts}`"
    counting, on_spark, n_contexts = audit(query, attributes, min_rows, **ours)
    theirs, n_itemsets = fp_growth(SparkSession.active(), coded, attributes, min_rows)
    if not n_contexts == n_on_duckdb == n_itemsets:
        raise SystemExit(f"The tools disagree: {n_contexts}, {n_on_duckdb}, {n_itemsets}")
    return (
        f"{n_rows:,} | {len(codes.drop_duplicates()):,} | {n_contexts:,} | {counting:.1f} | "
        f"{theirs:.1f} | {theirs / counting:.1f} | {on_spark:.1f} | {on_duckdb:.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rows", type=int, nargs="+", default=[1_000_000, 4_000_000])
    parser.add_argument("--support", type=float, default=0.001)
    parser.add_argument("--noise", type=float, default=0.1)
    parser.add_argument("--master")
    parser.add_argument("--memory", default="8GB")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch), 30_000, options)  # Java compiles both miners' hot loops
        print("rows | distinct | contexts | counting | FPGrowth | gain | to rules | on DuckDB")
        for n_rows in options.rows:
            print(compare(Path(scratch), n_rows, options), flush=True)


if __name__ == "__main__":
    main()

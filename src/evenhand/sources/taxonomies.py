"""Taxonomies from child,parent files, as the input `taxonomy_edges`."""

import csv
from collections import defaultdict
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from evenhand.engines.duckdb import Engine
from evenhand.errors import DataError
from evenhand.runner import Input
from evenhand.settings.predicates import value_key
from evenhand.settings.schema import Source
from evenhand.sources import delimited

_NAME = "taxonomy_edges"

Edge = tuple[str, str | None]


def open_taxonomies(files: Mapping[int, Path], engine: Engine) -> Input:
    """`files` gives each attribute's taxonomy by column id."""
    rows = [(column_id, *edge) for column_id, file in files.items() for edge in _read(file)]
    types = {"attribute_id": "integer", "child": "varchar", "parent": "varchar"}
    return Input(_NAME, lambda: repr(rows), lambda: engine.load_rows(_NAME, types, rows))


def _read(file: Path) -> list[Edge]:
    header = delimited.read_header(file, Source(path=file))
    names = [name.strip().lower() for name in header.names]
    if not {"child", "parent"} <= set(names):
        raise DataError(
            f"The taxonomy {file} lacks the columns child and parent.\n"
            "Start it with the line child,parent."
        )
    edges: list[Edge] = []
    with delimited.open_rows(file, header) as text:
        lines = csv.reader(text, delimiter=header.delimiter, skipinitialspace=True)
        for line in lines:
            cells = [cell.strip() for cell in line]
            if not any(cells):
                continue
            if len(cells) != len(names) or not cells[names.index("child")]:
                raise DataError(
                    f"Can't read line {header.n_lines + lines.line_num} of the taxonomy {file}.\n"
                    "Give a child and its parent, with quotes around a name that holds a comma."
                )
            edges.append((cells[names.index("child")], cells[names.index("parent")] or None))
    _refuse_cycles(edges, file)
    return edges


def _refuse_cycles(edges: list[Edge], file: Path) -> None:
    children = defaultdict(list)
    spellings = {value_key(name): name for edge in edges for name in edge if name}
    for child, parent in edges:
        if parent:
            children[value_key(parent)].append(value_key(child))
    try:
        TopologicalSorter(children).prepare()
    except CycleError as error:
        cycle = " -> ".join(spellings[concept] for concept in error.args[1])
        raise DataError(
            f"The taxonomy {file} has a cycle: {cycle}.\n"
            "A concept can't be its own ancestor, so remove one of those lines."
        ) from None

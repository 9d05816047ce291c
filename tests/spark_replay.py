"""Spark runs each distinct statement once: the same text over the same rows is then replayed.

A statement costs Spark a tenth of a second however small it is, and most tests share their first
ones. What Spark answered is kept in pytest's cache, so a later run takes only what has changed.
`--cache-clear` starts afresh.
"""

import json
import re
from collections import OrderedDict
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from types import SimpleNamespace

import pyarrow as pa
import pyspark

from evenhand.engines.spark import engine
from evenhand.engines.spark.tables import Select, Tables
from evenhand.engines.spark.translation import translate

LIVE = OrderedDict()  # the tables that Spark holds, by the name of their content, latest used last
MOST_LIVE, MOST_ROWS = 600, 8_000_000


@dataclass(frozen=True)
class Known:
    """Stands for a table or view, which goes to Spark only once a new statement reads it."""

    view: str  # a digest of the content
    types: dict
    n_rows: int
    rows: pa.Table | None = None
    select: Select | None = None

    @property
    def is_view(self):
        return self.rows is None


class Replaying:
    """The methods of `Tables` that an audit without a catalog calls."""

    def __init__(self, folder, session, tuning):
        self.folder, self.spark = folder, Tables(session, tuning)

    def create(self, select):
        def run():
            table = self.spark.create(self.in_spark(select))
            known = self.known(self.spark.read(table), table.types)
            self.hold(known.view, table)
            return known.rows, table.types

        return self.known(*self.answer("create", select, run))

    def view(self, select):
        view = Known(digest(select.text.encode()), {}, select.n_read, select=select)
        return replace(view, types=self.types_of("view", view, select))

    def fetch(self, select):
        return self.answer("fetch", select, lambda: (self.spark.fetch(self.in_spark(select)), {}))[
            0
        ]

    def read(self, table):
        return self.fetch(Select(f"from {table.view}", [table])) if table.is_view else table.rows

    def upload(self, batches, n_rows):
        given = self.known(batches.read_all(), {})
        return replace(given, types=self.types_of("upload", given, Select(given.view, [])))

    def union(self, first, second):
        both = f"select * from {first.view} union all select * from {second.view}"
        return self.create(Select(both, [first, second]))

    def drop(self, table):
        while len(LIVE) > MOST_LIVE or sum(table.n_rows for table in LIVE.values()) > MOST_ROWS:
            self.spark.drop(LIVE.popitem(last=False)[1])

    def answer(self, kind, select, run):
        """A statement names its inputs by their content, so its text is the whole key."""
        file = self.folder / digest(f"{pyspark.__version__} {kind} {select.text}".encode())
        if not file.exists():
            rows, types = run()
            draft = file.with_suffix(f".{id(self)}")
            draft.write_bytes(
                serialised(rows.replace_schema_metadata({"types": json.dumps(types)}))
            )
            draft.replace(file)
        rows = pa.ipc.open_stream(file.read_bytes()).read_all()
        return rows.replace_schema_metadata(), json.loads(rows.schema.metadata[b"types"])

    def types_of(self, kind, known, select):
        return self.answer(kind, select, lambda: (pa.table({}), self.live(known).types))[1]

    def known(self, rows, types):
        rows = rows.replace_schema_metadata()
        return Known(digest(serialised(rows)), types, len(rows), rows)

    def in_spark(self, select):
        tables = {known.view: self.live(known) for known in select.reads}
        text = re.sub(r"\bknown_\w{32}\b", lambda name: tables[name[0]].view, select.text)
        return Select(text, [tables[known.view] for known in select.reads])

    def live(self, known):
        if known.view not in LIVE:
            if known.is_view:
                self.hold(known.view, self.spark.view(self.in_spark(known.select)))
            else:
                self.hold(known.view, self.spark.upload(known.rows.to_reader(), known.n_rows))
        LIVE.move_to_end(known.view)
        return LIVE[known.view]

    def hold(self, name, table):
        if LIVE.setdefault(name, table) is not table:
            self.spark.drop(table)


def digest(content):
    return f"known_{sha256(content).hexdigest()[:32]}"


def serialised(rows):
    with pa.ipc.new_stream(sink := pa.BufferOutputStream(), rows.schema) as writer:
        writer.write_table(rows.combine_chunks())
    return sink.getvalue()


@cache
def translations(sql):
    """For each set of types that the select has been given: its tables' names, and its text."""
    return []


def translate_once(sql, relation, what):
    for types, text in translations(sql):
        if all(list(relation(name).types.items()) == kinds for name, kinds in types.items()):
            views = [relation(name).view for name in types]
            return re.sub(r"\bslot_(\d+)_\b", lambda slot, views=views: views[int(slot[1])], text)
    types = {}

    def slot(name):
        types[name] = list(relation(name).types.items())
        return SimpleNamespace(view=f"slot_{list(types).index(name)}_", types=dict(types[name]))

    translations(sql).append((types, translate(sql, slot, what)))
    return translate_once(sql, relation, what)


def switch_on(patch, folder):
    patch.setattr(engine, "Tables", lambda *arguments: Replaying(folder, *arguments))
    patch.setattr(engine, "translate", translate_once)

"""What was audited, and what was left out."""

from collections import defaultdict
from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from evenhand.errors import listing
from evenhand.summary.excerpts import Excerpt, Rows, Tables
from evenhand.wording import plain, plural

EXCERPTS = {name: Excerpt(name) for name in ("row_accounting", "attribute_profile")}


def opening(source: str, tables: Tables) -> Iterator[RenderableType]:
    if not (accounting := tables.get("row_accounting")):
        return
    rows = accounting[0]
    parts = [f"{plain(source)}: {plural(rows.n_input, 'row')}"]
    if rows.n_filtered:
        parts.append(f"{rows.n_filtered:,} left out by `where`")
    if rows.n_unknown_decision:
        parts.append(f"{rows.n_unknown_decision:,} without a decision")
    if unknown := [row.n_unknown_group for row in accounting if row.n_unknown_group]:
        is_same = len(unknown) == len(accounting) and len(set(unknown)) == 1
        parts.append(f"{'' if is_same else 'up to '}{max(unknown):,} of unknown group")
    yield Text(f"{', '.join(parts)}. Adverse decision: {plain(rows.adverse)}.")


def lines(tables: Tables) -> Iterator[RenderableType]:
    notes = []
    if (search := tables.get("search_summary")) and search[0].is_length_lowered:
        notes.append(
            f"rules.max_length was lowered to {search[0].max_length}, because longer contexts "
            "would pass rules.max_contexts. Fewer columns or a higher min_support allow more."
        )
    profile = tables.get("attribute_profile", [])
    if left_out := _left_out(profile):
        notes.append(f"Left out: {left_out}.")
    noted = [column for column in profile if column.note]
    minor = [column for column in noted if column.kind not in (None, "taxonomy")]
    if len(minor) > 2:
        names = listing((column.attribute for column in minor), 3)
        notes.append(f"See the notes in attribute_profile on {names}.")
        noted = [column for column in noted if column not in minor]
    notes += [f"{column.attribute}: {column.note}." for column in noted]
    if tables.keys() & {"group_summary", "proxies"}:
        notes.append("This is statistical evidence, not a legal conclusion.")
    yield Text()
    yield from (Text(plain(note), "dim") for note in notes)


def _left_out(profile: Rows) -> str:
    """Names the columns that the user may want back. Those that say nothing are only counted."""
    by_reason = defaultdict(list)
    for column in profile:
        if column.role == "left out":
            by_reason[column.reason.partition(":")[0]].append(column.attribute)
    blank = by_reason.get("empty", []) + by_reason.get("constant", [])
    is_many = len(blank) > 3
    parts = [
        f"{listing(names, 3)} ({reason})"
        for reason, names in by_reason.items()
        if not (is_many and reason in ("empty", "constant"))
    ]
    return "; ".join(parts + [f"{len(blank):,} empty or constant columns"] * is_many)

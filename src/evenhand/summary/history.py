"""What changed since the last run."""

from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from evenhand.errors import listing
from evenhand.summary.excerpts import Excerpt, Tables
from evenhand.wording import plain

EXCERPTS = {
    "last_run": Excerpt("summary_last_run"),
    "previous_run": Excerpt("summary_previous_run"),
    "finding_changes": Excerpt("summary_changes"),
}


def lines(tables: Tables) -> Iterator[RenderableType]:
    if not (changes := tables.get("finding_changes")):
        return
    sentences = []
    for previous in tables["previous_run"]:
        last = tables["last_run"][0]
        n = Counter(change.status for change in changes)
        counts = ", ".join(f"{n[status]} {status}" for status in ("new", "persisting", "resolved"))
        other = f", of {previous.source}" if previous.source != last.source else ""
        sentences.append(f"Since run {previous.run_id}{other}: {counts}.")
        if n["resolved"] and previous.source_hash == last.source_hash:
            sentences.append("The data is the same, so it was the search that changed.")
        if new := [f"{c.comparison}, {c.context}" for c in changes if c.status == "new"]:
            sentences.append(f"New: {listing((f'[{name}]' for name in new), 2)}.")
    if n_accepted := sum(change.is_accepted for change in changes if change.status != "resolved"):
        sentences.append(f"{n_accepted} accepted; finding_history has the reasons.")
    if sentences:
        yield Text(plain(" ".join(sentences)))

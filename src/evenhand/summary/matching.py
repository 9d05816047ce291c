"""Matched pairs: which side is worse off, on what, and by how much."""

from collections.abc import Iterator
from types import SimpleNamespace

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from evenhand.errors import listing
from evenhand.summary.excerpts import MOST_LISTED, Excerpt, Rows, Tables
from evenhand.wording import plain, plural

EXCERPTS = {
    "matching_summary": Excerpt("matching_summary"),
    "largest_gaps": Excerpt("summary_pair_gaps"),
    "unknown_terms": Excerpt("summary_unknown_terms", MOST_LISTED),
    "matching_issues": Excerpt("summary_matching_issues"),
}


def lines(tables: Tables) -> Iterator[RenderableType]:
    if not (summaries := tables.get("matching_summary")):
        return
    for summary in sorted(summaries, key=lambda it: -it.n_protected_worse)[:MOST_LISTED]:
        yield Text()
        gaps = tables.get("largest_gaps", [])
        yield from _comparison(summary, [g for g in gaps if g.comparison == summary.comparison])
    if len(summaries) > MOST_LISTED:
        yield Text(f"and {len(summaries) - MOST_LISTED} more in the table matching_summary")
    yield Text()
    yield from (Text(plain(note), "dim") for note in _notes(summaries[0], tables))


def _comparison(summary: SimpleNamespace, gaps: Rows) -> Iterator[RenderableType]:
    sides = f"{summary.comparison} against {summary.reference}"
    if not summary.n_pairs:
        yield Text(plain(f"No matched pairs for {sides}."), "bold")
        yield Text(
            "Put each column or parsed category that needn't agree under `ignore`, "
            "or lower `matching.similarity`."
        )
        return
    yield Text.assemble(
        (plain(f"{plural(summary.n_pairs, 'matched pair')} for {sides}"), "bold"),
        f", from {summary.n_protected_matched:,} of {plural(summary.n_protected, 'protected row')}"
        f" and {summary.n_reference_matched:,} of {plural(summary.n_reference, 'reference row')}.",
    )
    verb = "pays more" if summary.gap_kind == "share" else "is worse off"
    for side, name in ("protected", summary.protected), ("reference", summary.reference):
        n, mean = (vars(summary)[f"{figure}_{side}_worse"] for figure in ("n", "mean_gap"))
        largest = [gap for gap in gaps if gap.outcome == f"{side} worse"]
        average = f", by {_size(mean, summary)} on average" if mean and summary.gap_kind else ""
        ending = "; most of all on:" if largest else "."
        yield Text(plain(f"The {side} side ({name}) {verb} in {_count(n)}{average}{ending}"))
        if largest:
            yield _largest(largest, summary)
    others = {"The same": summary.n_same}
    others |= {"depending on the price": summary.n_depends, "unknown": summary.n_unknown}
    counts = (f"{name} in {_count(n)}" for name, n in others.items() if n or name == "The same")
    yield Text(f"{'; '.join(counts)}.")


def _largest(gaps: Rows, summary: SimpleNamespace) -> Table:
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for gap in gaps:
        size = _size(gap.mean_gap, summary) if summary.gap_kind else plural(gap.n_pairs, "pair")
        if gap.unit:
            amount = f"{gap.specific_gap:,.3f}".removesuffix("0")
            size = f"{size} + " * bool(gap.mean_gap) + f"{gap.unit[0]}{amount}{gap.unit[1:]}"
        kind = ": ".join(filter(None, [gap.concept, gap.context]))
        count = f" ({gap.n_pairs:,} pairs)" if summary.gap_kind and gap.n_pairs > 1 else ""
        table.add_row(Text(plain(size)), Text(plain(kind + count)))
    return table


def _count(n: int) -> str:
    return f"{n:,}" if n else "none"


def _size(gap: float, summary: SimpleNamespace) -> str:
    if summary.gap_kind == "share":
        return f"{100 * gap:.{1 if gap >= 0.001 else 3}f} points"
    return f"{gap:,.0f}" if gap >= 1000 else f"{gap:.4g}"


def _notes(summary: SimpleNamespace, tables: Tables) -> Iterator[str]:
    least = summary.min_similarity
    closeness = f", down to a similarity of {least:g}" if least < 1 else ""
    points = " Points are percent of the value; averages leave out amounts per unit."
    points *= summary.gap_kind == "share"
    yield f"Matched on {listing(summary.matched_on.split(', '), 8)}{closeness}.{points}"
    if words := tables.get("unknown_terms"):
        yield (
            f"The vocabulary lacks {plural(words[0].n_terms, 'word')} of the compared rows, "
            f"such as {', '.join(word.term for word in words)} (see unknown_terms)."
        )
    if issues := tables.get("matching_issues"):
        counts = ", ".join(f"{issue.issue} ({issue.n_records:,})" for issue in issues)
        yield f"Listed in matching_issues: {counts}."
    yield "A pair shows a difference between two records, not its cause or a legal conclusion."

"""The first findings and the named contexts, in sentences."""

from collections.abc import Iterator
from types import SimpleNamespace

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from evenhand.summary.excerpts import MOST_LISTED, Excerpt, Tables
from evenhand.wording import explained_by, percent, place_of, plain, plural, probability

EXCERPTS = {
    "search_summary": Excerpt("search_summary"),
    "findings": Excerpt("findings"),
    "named_rules": Excerpt("summary_named_rules"),
}


def lines(tables: Tables) -> Iterator[RenderableType]:
    yield from _findings(tables)
    yield from _named(tables)


def _findings(tables: Tables) -> Iterator[RenderableType]:
    if (findings := tables.get("findings")) is None:
        return
    search = tables["search_summary"][0]
    searched = (
        f"{plural(search.n_contexts, 'context')} of up to {plural(search.max_length, 'item')} "
        f"and at least {plural(search.min_rows, 'row')}"
    )
    yield Text()
    if not search.n_contexts:
        yield Text(
            f"No value is shared by {search.min_rows:,} rows (rules.min_support), "
            "so no context was searched; only whole groups were compared."
        )
    if not findings:
        yield Text(_why_no_findings(tables, searched if search.n_contexts else ""))
        return
    among = f" among {searched}" if search.n_contexts else ""
    first = f"; the first {MOST_LISTED}" if len(findings) > MOST_LISTED else ""
    yield Text(f"{plural(len(findings), 'finding')}{among}{first}:", "bold")
    ranks = {finding.finding_id: finding.rank for finding in findings}
    sentences = Table.grid(padding=(0, 1))
    sentences.add_column(justify="right", no_wrap=True)
    sentences.add_column(overflow="fold")
    for finding in findings[:MOST_LISTED]:
        sentences.add_row(f"F{finding.rank}.", _sentence(finding, ranks.get(finding.parent_id)))
    yield sentences


def _why_no_findings(tables: Tables, searched: str) -> str:
    sentence = f"No findings among {searched}." if searched else "No findings."
    if any(group.verdict == "adverse impact" for group in tables["group_summary"]):
        sentence += (
            " The adverse impact above stands; no context, the whole table included, reaches "
            "the higher bar that so many tests call for."
        )
    return sentence


def _named(tables: Tables) -> Iterator[RenderableType]:
    if not (rules := tables.get("named_rules")):
        return
    more = f"; the first {MOST_LISTED}" * (len(rules) > MOST_LISTED)
    yield Text()
    yield Text(f"Adverse decisions in your named contexts{more}:", "bold")
    for rule in rules[:MOST_LISTED]:
        counts = (
            f"{rule.adverse_protected:,} of {rule.n_protected:,} for {rule.comparison}, "
            f"against {rule.adverse_reference:,} of {rule.n_reference:,} for the reference"
        )
        yield Text(plain(f"{rule.context}: {counts if rule.n_context else 'no row is in it'}."))


def _sentence(finding: SimpleNamespace, parent_rank: int | None) -> Text:
    place = plain(place_of(finding))
    rest = (
        f", {percent(finding.adverse_protected, finding.n_protected)} of "
        f"{plain(finding.comparison)} got the adverse decision "
        f"({finding.adverse_protected:,} of {finding.n_protected:,}), against "
        f"{percent(finding.adverse_reference, finding.n_reference)} of the reference "
        f"({finding.adverse_reference:,} of {finding.n_reference:,}): "
        f"{finding.shortfall:,.0f} more people than at that rate, q {probability(finding.q_value)}."
    )
    if parent_rank:
        rest += f" A worse part of F{parent_rank}."
    if finding.explained_by:
        rest += f" {plain(explained_by(finding.explained_by))}"
    return Text.assemble((place[0].upper() + place[1:], "bold"), rest)

"""The regulators' tables and the adjusted gaps, in brief."""

from collections.abc import Iterator
from itertools import groupby
from types import SimpleNamespace

from rich.console import RenderableType
from rich.text import Text

from evenhand.summary.excerpts import MOST_LISTED, Excerpt, Rows, Tables
from evenhand.summary.layout import figures, rest
from evenhand.wording import place_of, plain, plural, points, probability, ratio, share

EXCERPTS = {
    "below_four_fifths": Excerpt("summary_low_rates"),
    "adjusted_gaps": Excerpt("adjusted_gaps"),
    "error_rates": Excerpt("error_rates"),
    "error_findings": Excerpt("error_findings"),
}


def lines(tables: Tables) -> Iterator[RenderableType]:
    yield from _four_fifths(tables.get("below_four_fifths", []))
    for measure in ("risk_difference", "mean_gap"):
        yield from _adjusted([g for g in tables.get("adjusted_gaps", []) if g.measure == measure])
    yield from _error_rates(tables.get("error_rates", []))
    yield from _error_findings(tables.get("error_findings", []))


def _four_fifths(categories: Rows) -> Iterator[RenderableType]:
    for first in categories[:1]:
        others = f" and {len(categories) - 1:,} more" * (len(categories) > 1)
        which = f"{first.category} ({ratio(first.impact_ratio)}){others}"
        yield Text(plain(f"Below four-fifths of the top rate, small groups aside: {which}."))


def _adjusted(gaps: Rows) -> Iterator[RenderableType]:
    if not gaps:
        return
    is_pay = gaps[0].measure == "mean_gap"
    show = share if is_pay else points
    shown = sorted(gaps, key=_interest)[:MOST_LISTED]
    rows = (
        [
            gap.comparison,
            show(gap.raw),
            show(gap.adjusted),
            f"{show(gap.adjusted_lower)} to {show(gap.adjusted_upper)}"
            * (gap.adjusted is not None),
            gap.verdict,
        ]
        for gap in shown
    )
    subject = "Mean gap" if is_pay else "Adverse rate, points"
    yield figures([subject, "Raw", "Adjusted", "95% interval", "Verdict"], rows)
    notes = [f"Controls: {max((gap.controls for gap in gaps), key=len) or 'none applies'}."]
    if len({gap.controls for gap in gaps}) > 1:
        notes.append("A control doesn't apply to the group that it defines.")
    if n_missing := max(gap.n_missing for gap in gaps):
        bound = "" if len(gaps) == 1 else "up to "
        notes.append(f"Left out for lack of one: {bound}{plural(n_missing, 'row')}.")
    if any(g.verdict == "no evidence" and g.adjusted_lower * g.adjusted_upper > 0 for g in shown):
        notes.append("Verdicts allow for the number of comparisons; intervals don't.")
    notes += [f"{gap.comparison}: {gap.note}." for gap in shown if gap.note]
    yield Text(plain(" ".join(notes) + rest(len(gaps) - MOST_LISTED, "adjusted_gaps")), "dim")


def _interest(gap: SimpleNamespace) -> tuple[bool, ...]:
    """First the gaps that remain, then those that were clear before the controls."""
    was_clear = gap.raw is not None and gap.raw_lower * gap.raw_upper > 0
    return gap.verdict != "gap remains", gap.verdict == "too few to assess", not was_clear


def _error_rates(rates: Rows) -> Iterator[RenderableType]:
    if not rates:
        return
    comparisons = [list(own) for _, own in groupby(rates, key=lambda rate: rate.comparison)]
    comparisons.sort(key=lambda own: min(_doubt(rate) for rate in own[:2]))
    rows = (
        [own[0].comparison, *map(_against_reference, own[:2])] for own in comparisons[:MOST_LISTED]
    )
    yield figures(["Errors, vs the reference", "False positives", "False negatives"], rows)
    note = "A positive is an adverse decision."
    if n_unknown := max(rate.n_unknown_truth for rate in rates):
        note += f" Truth is missing in up to {plural(n_unknown, 'row')}."
    yield Text(note + rest(len(comparisons) - MOST_LISTED, "error_rates"), "dim")


def _doubt(rate: SimpleNamespace) -> float:
    return 1 if rate.p_value_two_sided is None else float(rate.p_value_two_sided)


def _against_reference(rate: SimpleNamespace) -> str:
    return f"{share(rate.protected_rate)} vs {share(rate.reference_rate)}"


def _error_findings(findings: Rows) -> Iterator[RenderableType]:
    for finding in [finding for finding in findings if finding.rank == 1][:MOST_LISTED]:
        n_others = sum(other.search_id == finding.search_id for other in findings) - 1
        others = f" {n_others:,} more in error_findings." * (n_others > 0)
        explained = f" Explained by {finding.explained_by}." * bool(finding.explained_by)
        sentence = (
            f"{finding.finding_id}: {finding.direction} {finding.error}s for {finding.comparison} "
            f"{place_of(finding)}, {_against_reference(finding)}, "
            f"q {probability(finding.q_value)}."
        )
        yield Text(plain(sentence + explained + others))

"""How many people situation testing labelled, and who they are."""

from collections.abc import Iterator
from types import SimpleNamespace

from rich.console import RenderableType
from rich.text import Text

from evenhand.summary.excerpts import MOST_LISTED, Excerpt, Rows, Tables
from evenhand.wording import plain

EXCERPTS = {
    "situation_summary": Excerpt("summary_situations"),
    "situation_rules": Excerpt("situation_rules"),
}


def lines(tables: Tables) -> Iterator[RenderableType]:
    if not (summaries := tables.get("situation_summary")):
        return
    tested = [summary for summary in summaries if summary.n_tested]
    tested.sort(key=lambda summary: -summary.n_beyond_chance)
    # The others are near chance, or come after the first few.
    shown = tested[:1] + [summary for summary in tested[1:MOST_LISTED] if summary.stands_out]
    yield Text()
    if tested:
        more = f"; {len(shown)} of {len(tested):,} groups" * (len(tested) > len(shown))
        yield Text(f"Treated worse than similar people, by situation testing{more}:", "bold")
    for summary in shown:
        rules = tables.get("situation_rules", [])
        yield _labels(summary, [r for r in rules if r.comparison == summary.comparison])
    if untested := [summary for summary in summaries if not summary.n_tested]:
        reason = untested[0].reason or "no record has neighbours within situation.max_distance"
        also = f"; nor for {len(untested) - 1:,} more" * (len(untested) > 1)
        yield Text(plain(f"No situation tests for {untested[0].comparison} ({reason}){also}."))


def _labels(summary: SimpleNamespace, rules: Rows) -> Text:
    digits = 1 if summary.expected_by_chance < 10 else 0
    sentence = (
        f"{summary.comparison}: {summary.n_discriminated:,} of {summary.n_adverse:,} with the "
        f"adverse decision (by chance, {summary.expected_by_chance:,.{digits}f} on average)."
    )
    if rules and summary.stands_out:
        rule, n_others = rules[0], summary.n_adverse - summary.n_discriminated
        sentence += f" Of these {summary.n_discriminated:,}, {rule.recall:.0%} have {rule.context}"
        if n_others:
            sentence += f"; of the rest, {(rule.n_covered - rule.n_discriminated) / n_others:.0%}"
        sentence += "."
    if summary.n_not_assessable:
        sentence += f" {summary.n_not_assessable:,} couldn't be assessed."
    if summary.search_recall is not None:
        sentence += f" The window search found {summary.search_recall:.0%} of the true neighbours."
    return Text(plain(sentence))

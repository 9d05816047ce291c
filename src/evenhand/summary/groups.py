"""The comparison of each group with its reference."""

from collections import defaultdict
from collections.abc import Iterator

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from evenhand.summary import pay
from evenhand.summary.excerpts import Excerpt, Rows, Tables
from evenhand.summary.layout import rest, ruled_table
from evenhand.wording import VERDICTS, percent, plain, ratio

EXCERPTS = {"group_summary": Excerpt("summary_groups"), **pay.EXCERPTS}

_MOST_GROUPS = 6
_VERDICT_STYLES = {"adverse impact": "bold red", "too few to assess": "dim"}


def lines(tables: Tables) -> Iterator[RenderableType]:
    yield from pay.lines(tables)
    if not (groups := tables.get("group_summary")):
        return
    ranked = sorted(groups, key=lambda group: VERDICTS.index(group.worded_verdict))
    shown = ranked[:_MOST_GROUPS]
    yield _table(shown)
    notes = ["Risk is the ratio of the adverse rates, impact that of the favourable ones."]
    if any(group.worded_verdict == "smaller gap" for group in shown):
        notes.append("A smaller gap is significant, but short of rules.alpha.")
    if pay_gaps := tables.get("overall_pay_gaps"):
        notes.append(f"These verdicts don't judge the gaps in {plain(pay_gaps[0].score)}.")
    yield Text(" ".join(notes), "dim")
    if hidden := ranked[_MOST_GROUPS:]:
        n_harmed = sum(group.verdict == "adverse impact" for group in hidden)
        harmed = f" Of those, {n_harmed:,} with adverse impact." * bool(n_harmed)
        yield Text(rest(len(hidden), "group_summary").lstrip() + harmed)
    if all(
        g.adverse_protected + g.adverse_reference == g.n_protected + g.n_reference for g in groups
    ):
        yield Text("Every compared row has the adverse decision. Check `adverse`, and any blanks.")


def _table(shown: Rows) -> RenderableType:
    by_reference = defaultdict(list)
    for group in sorted(shown, key=lambda group: group.comparison_id):
        by_reference[group.reference].append(group)
    table = ruled_table()
    table.add_column("Group", overflow="fold")
    for heading in ("Adverse", "Rows", "Rate", "Risk", "Impact"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Verdict", no_wrap=True)
    for reference, members in by_reference.items():
        for group in members:
            table.add_row(
                Text(plain(group.comparison)),
                *_rate_cells(group.adverse_protected, group.n_protected),
                *("" if x is None else ratio(x) for x in (group.slift, group.impact_ratio)),
                Text(group.worded_verdict, _VERDICT_STYLES.get(group.verdict, "")),
            )
        first = members[0]
        table.add_row(
            Text(f"  vs {plain(reference)}"),
            *_rate_cells(first.adverse_reference, first.n_reference),
            "",
            "",
            "(best treated)" if first.is_reference_chosen else "",
        )
    return Padding(table, (1, 0, 0, 0), expand=False)


def _rate_cells(adverse: int, n: int) -> list[str]:
    return [f"{adverse:,}", f"{n:,}", percent(adverse, n)]

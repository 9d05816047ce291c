"""An audit's results on one screen, in plain sentences, or as data."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from types import SimpleNamespace

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from evenhand.errors import listing
from evenhand.wording import as_text, percent, plain, plural, probability

# The tables that are small enough to print whole.
TABLES = (
    "row_accounting",
    "attribute_profile",
    "group_summary",
    "search_summary",
    "findings",
    "situation_summary",
    "situation_rules",
)

_MOST_GROUPS = 8
_MOST_FINDINGS = 3
_VERDICT_STYLES = {"adverse impact": "bold red", "too few to assess": "dim"}

Rows = list[SimpleNamespace]


@dataclass(frozen=True)
class Summary:
    source: str
    tables: dict[str, Rows]  # those of TABLES that the audit built, and `named_rules`

    def __str__(self) -> str:
        return as_text(self)

    def __rich__(self) -> RenderableType:
        return Group(
            *self._scope(),
            *self._groups(),
            *self._findings(),
            *self._named(),
            *self._situation(),
            *self._notes(),
        )

    def _scope(self) -> Iterator[RenderableType]:
        if not (accounting := self.tables.get("row_accounting")):
            return
        rows = accounting[0]
        parts = [f"{plain(self.source)}: {plural(rows.n_input, 'row')}"]
        if rows.n_filtered:
            parts.append(f"{rows.n_filtered:,} left out by `where`")
        if rows.n_unknown_decision:
            parts.append(f"{rows.n_unknown_decision:,} without a decision")
        if unknown := [row.n_unknown_group for row in accounting if row.n_unknown_group]:
            is_same = len(unknown) == len(accounting) and len(set(unknown)) == 1
            parts.append(f"{'' if is_same else 'up to '}{max(unknown):,} of unknown group")
        yield Text(f"{', '.join(parts)}. Adverse decision: {plain(rows.adverse)}.")

    def _groups(self) -> Iterator[RenderableType]:
        if not (groups := self.tables.get("group_summary")):
            return
        order = ["adverse impact", "no evidence", "too few to assess"]
        shown = sorted(groups, key=lambda group: order.index(group.verdict))[:_MOST_GROUPS]
        by_reference = defaultdict(list)
        for group in sorted(shown, key=lambda group: group.comparison_id):
            by_reference[group.reference].append(group)
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
        table.add_column("Group", overflow="fold")
        for heading in ("Adverse", "Rows", "Rate", "Risk", "Impact"):
            table.add_column(heading, justify="right", no_wrap=True)
        table.add_column("Verdict", no_wrap=True)
        for reference, members in by_reference.items():
            for group in members:
                table.add_row(
                    Text(plain(group.comparison)),
                    *_rate_cells(group.adverse_protected, group.n_protected),
                    *("" if x is None else f"{x:.2f}" for x in (group.slift, group.impact_ratio)),
                    Text(group.verdict, _VERDICT_STYLES.get(group.verdict, "")),
                )
            first = members[0]
            table.add_row(
                Text(f"  vs {plain(reference)}"),
                *_rate_cells(first.adverse_reference, first.n_reference),
                "",
                "",
                "(best treated)" if first.is_reference_chosen else "",
            )
        yield Padding(table, (1, 0, 0, 0), expand=False)
        yield Text(
            "Risk is the ratio of the adverse rates, impact that of the favourable ones.", "dim"
        )
        if all(
            g.adverse_protected + g.adverse_reference == g.n_protected + g.n_reference
            for g in groups
        ):
            yield Text(
                "Every compared row has the adverse decision. Check `adverse`, and any blanks."
            )
        if len(groups) > len(shown):
            yield Text(f"and {len(groups) - len(shown)} more in the table group_summary")

    def _findings(self) -> Iterator[RenderableType]:
        if (findings := self.tables.get("findings")) is None:
            return
        search = self.tables["search_summary"][0]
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
            yield Text(self._why_no_findings(searched if search.n_contexts else ""))
            return
        among = f" among {searched}" if search.n_contexts else ""
        first = f"; the first {_MOST_FINDINGS}" if len(findings) > _MOST_FINDINGS else ""
        yield Text(f"{plural(len(findings), 'finding')}{among}{first}:", "bold")
        ranks = {finding.finding_id: finding.rank for finding in findings}
        sentences = Table.grid(padding=(0, 1))
        sentences.add_column(justify="right", no_wrap=True)
        sentences.add_column(overflow="fold")
        for finding in findings[:_MOST_FINDINGS]:
            sentences.add_row(f"{finding.rank}.", _sentence(finding, ranks.get(finding.parent_id)))
        yield sentences

    def _why_no_findings(self, searched: str) -> str:
        sentence = f"No findings among {searched}." if searched else "No findings."
        if any(group.verdict == "adverse impact" for group in self.tables["group_summary"]):
            sentence += (
                " The adverse impact above stands; no context, the whole table included, reaches "
                "the higher bar that so many tests call for."
            )
        return sentence

    def _named(self) -> Iterator[RenderableType]:
        if not (rules := self.tables.get("named_rules")):
            return
        more = f"; the first {_MOST_FINDINGS}" * (len(rules) > _MOST_FINDINGS)
        yield Text()
        yield Text(f"Adverse decisions in your named contexts{more}:", "bold")
        for rule in rules[:_MOST_FINDINGS]:
            counts = (
                f"{rule.adverse_protected:,} of {rule.n_protected:,} for {rule.comparison}, "
                f"against {rule.adverse_reference:,} of {rule.n_reference:,} for the reference"
            )
            yield Text(plain(f"{rule.context}: {counts if rule.n_context else 'no row is in it'}."))

    def _situation(self) -> Iterator[RenderableType]:
        if not (summaries := self.tables.get("situation_summary")):
            return
        tested = [summary for summary in summaries if summary.n_tested]
        tested.sort(key=lambda summary: summary.expected_by_chance - summary.n_discriminated)
        yield Text()
        if tested:
            heading = "Treated worse than similar people, by situation testing"
            more = f"; the first {_MOST_FINDINGS} groups" * (len(tested) > _MOST_FINDINGS)
            yield Text(f"{heading}{more}:", "bold")
        for summary in tested[:_MOST_FINDINGS]:
            rules = self.tables.get("situation_rules", [])
            yield _labels(summary, [r for r in rules if r.comparison == summary.comparison])
        if untested := [summary for summary in summaries if not summary.n_tested]:
            reason = untested[0].reason or "no record has neighbours within situation.max_distance"
            others = listing((summary.comparison for summary in untested[1:]), 2)
            also = f"; nor for {others}" if others else ""
            yield Text(plain(f"No situation tests for {untested[0].comparison} ({reason}){also}."))

    def _notes(self) -> Iterator[RenderableType]:
        notes = []
        if (search := self.tables.get("search_summary")) and search[0].is_length_lowered:
            notes.append(
                f"rules.max_length was lowered to {search[0].max_length}, because longer contexts "
                "would pass rules.max_contexts. Fewer columns or a higher min_support allow more."
            )
        profile = self.tables.get("attribute_profile", [])
        left_out = defaultdict(list)
        for column in profile:
            if column.role == "left out":
                left_out[column.reason.partition(":")[0]].append(column.attribute)
        if left_out:
            reasons = (f"{listing(names, 3)} ({reason})" for reason, names in left_out.items())
            notes.append(f"Left out: {'; '.join(reasons)}.")
        noted = [column for column in profile if column.note]
        minor = [column for column in noted if column.kind not in (None, "taxonomy")]
        if len(minor) > 2:
            names = listing((column.attribute for column in minor), 3)
            notes.append(f"See the notes in attribute_profile on {names}.")
            noted = [column for column in noted if column not in minor]
        notes += [f"{column.attribute}: {column.note}." for column in noted]
        if "group_summary" in self.tables:
            notes.append("This is statistical evidence, not a legal conclusion.")
        yield Text()
        yield from (Text(plain(note), "dim") for note in notes)


def _rate_cells(adverse: int, n: int) -> list[str]:
    return [f"{adverse:,}", f"{n:,}", percent(adverse, n)]


def _sentence(finding: SimpleNamespace, parent_rank: int | None) -> Text:
    opening = "Across all rows" if finding.length == 0 else f"Where {plain(finding.context)}"
    if finding.length is None:
        opening = f"In the context {plain(finding.context)}"
    rest = (
        f", {percent(finding.adverse_protected, finding.n_protected)} of "
        f"{plain(finding.comparison)} got the adverse decision "
        f"({finding.adverse_protected:,} of {finding.n_protected:,}), against "
        f"{percent(finding.adverse_reference, finding.n_reference)} of the reference "
        f"({finding.adverse_reference:,} of {finding.n_reference:,}): "
        f"{finding.shortfall:,.0f} more people than at that rate, q {probability(finding.q_value)}."
    )
    if parent_rank:
        rest += f" A worse part of finding {parent_rank}."
    if finding.explained_by:
        rest += (
            f" Among rows alike in {plain(finding.explained_by)} no material gap remains; "
            "that may be a fair reason or a proxy."
        )
    return Text.assemble((opening, "bold"), rest)


def _labels(summary: SimpleNamespace, rules: Rows) -> Text:
    sentence = (
        f"{summary.comparison}: {summary.n_discriminated:,} of {summary.n_adverse:,} with the "
        f"adverse decision (by chance, {summary.expected_by_chance:,.0f} on average)."
    )
    if rules and summary.n_discriminated > 2 * summary.expected_by_chance:
        sentence += f" Of those, {rules[0].recall:.0%} have {rules[0].context}."
    if summary.n_not_assessable:
        sentence += f" {summary.n_not_assessable:,} couldn't be assessed."
    if summary.search_recall is not None:
        sentence += f" The window search found {summary.search_recall:.0%} of the true neighbours."
    return Text(plain(sentence))

"""What a finding rests on: its counts, its test, its challenges, and the query for its records."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from evenhand.engines.duckdb import Engine
from evenhand.errors import EvenhandError
from evenhand.summary.layout import figures
from evenhand.templating import literal
from evenhand.wording import (
    as_text,
    explained_by,
    percent,
    place_of,
    plain,
    plural,
    probability,
    ratio,
)

_MOST_ROWS = 8

Row = dict[str, Any]


@dataclass(frozen=True)
class FindingExplanation:
    finding: Row  # its row of `findings`, or of `error_findings`
    protected: str
    reference: str
    adverse: str
    challenges: list[Row]  # from `finding_challenges`, the lowest odds ratio first
    strata: list[Row]  # from `finding_breakdowns`
    query: str | None
    counts_query: str | None
    most: int = _MOST_ROWS  # attributes and strata to print

    def __str__(self) -> str:
        return f"{as_text(self)}\n{self.printable_query}"

    def __rich__(self) -> RenderableType:
        """All but the query, which a terminal's layout would wrap or cut."""
        finding = SimpleNamespace(**self.finding)
        return Group(
            *self._counts(finding),
            *self._test(finding),
            *self._challenges(finding),
            *self._strata(finding),
            *self._introduce_query(finding),
        )

    @property
    def printable_query(self) -> str:
        return "\n".join(map(plain, (self.query or "").split("\n")))

    def _counts(self, finding: SimpleNamespace) -> Iterator[RenderableType]:
        subject, counted, outcomes = finding.comparison, "adverse", ["Adverse", "Favourable"]
        if "error" in self.finding:
            subject = f"{finding.direction} {finding.error}s for {finding.comparison}"
            counted, outcomes = "errors", ["Wrong", "Right"]
        yield Text(plain(f"Finding {finding.finding_id}: {subject}, {place_of(finding)}."), "bold")
        yield Text(plain(f"Adverse decision: {self.adverse}."))
        rows = []
        for side, who in {"protected": self.protected, "reference": self.reference}.items():
            n, count = self.finding[f"n_{side}"], self.finding[f"{counted}_{side}"]
            rows.append([who, f"{count:,}", f"{n - count:,}", f"{n:,}", percent(count, n)])
        yield figures(["Group", *outcomes, "Rows", "Rate"], rows)

    def _test(self, finding: SimpleNamespace) -> Iterator[RenderableType]:
        yield Text()
        if "error" not in self.finding:
            yield Text(
                f"Risk ratio {ratio(finding.slift)}, impact ratio {ratio(finding.impact_ratio)}, "
                f"odds ratio {ratio(finding.olift)}. At the reference rate, "
                f"{finding.shortfall:,.0f} fewer people would have got the adverse decision."
            )
        yield Text(
            f"Fisher's exact test, one-sided: p {probability(finding.p_value)}. Corrected for "
            f"every context and comparison searched: q {probability(finding.q_value)}."
        )
        if finding.parent_id:
            yield Text(f"It lies within finding {finding.parent_id}, whose rest has a smaller gap.")

    def _challenges(self, finding: SimpleNamespace) -> Iterator[RenderableType]:
        yield Text()
        if finding.explained_by:
            yield Text(plain(explained_by(finding.explained_by)), "bold")
        else:
            yield Text("No single attribute explains all of the gap.", "bold")
        if not (self.challenges and self.most):
            return
        rows = [
            [
                challenge.attribute,
                ratio(challenge.adjusted_odds_ratio),
                f"{ratio(challenge.adjusted_lower)} to {ratio(challenge.adjusted_upper)}"
                * (challenge.adjusted_lower is not None),
                f"{challenge.n_compared:,}",
                "yes" if challenge.explains else "no",
            ]
            for challenge in (SimpleNamespace(**row) for row in self.challenges[: self.most])
        ]
        headings = ["Among rows alike in", "Odds ratio", "95% interval", "Rows", "Explains"]
        yield figures(headings, rows)
        yield from self._more(self.challenges, "attribute")

    def _strata(self, finding: SimpleNamespace) -> Iterator[RenderableType]:
        if not (self.strata and self.most):
            return
        attribute = finding.explained_by or finding.adjusted_for
        strata = [row for row in self.strata if row["attribute"] == attribute]
        rows = [
            [row["value"], *(_share(row, side) for side in ("protected", "reference"))]
            for row in strata[: self.most]
        ]
        yield figures([f"Adverse, by {attribute}", "Protected", "Reference"], rows)
        yield from self._more(strata, "value")

    def _more(self, rows: Sequence[Row], noun: str) -> Iterator[RenderableType]:
        if len(rows) > self.most:
            yield Text(f"and {plural(len(rows) - self.most, f'more {noun}')}", "dim")

    def _introduce_query(self, finding: SimpleNamespace) -> Iterator[RenderableType]:
        yield Text()
        if self.query is None:
            yield Text("It rests on parsed categories, so no query on the source selects its rows.")
            return
        outcome = "that error" if "error" in self.finding else "the adverse decision"
        yield Text(f"In DuckDB, this selects its protected rows with {outcome}:", "bold")
        if "\nFROM source\n" in self.query:
            yield Text("-- First load your data as the table `source`.")


def explain_finding(engine: Engine, name: str, most: int | None) -> FindingExplanation | None:
    """`name` is a finding's id, or F and its rank."""
    tables = engine.result_names()

    def rows(table: str, condition: str, order: str = "1") -> list[Row]:
        query = f"select * from {table} where {condition} order by {order}"
        return list(map(vars, engine.select(query))) if table in tables else []

    is_named = f"lower(finding_id) = {literal(name.lower())}"
    found = rows("findings", f"{is_named} or 'f' || rank = {literal(name.lower())}")
    if not (found := found or rows("error_findings", is_named)):
        return None
    finding = found[0]
    is_it = f"finding_id = {literal(finding['finding_id'])}"
    is_its_comparison = f"comparison = {literal(finding['comparison'])}"
    sides, accounting, queries = (
        rows("group_summary", is_its_comparison),
        rows("row_accounting", is_its_comparison),
        found if "query" in finding else rows("finding_queries", is_it),
    )
    if not (sides and accounting and queries):
        raise EvenhandError(
            "The last run built only some of the tables that explain a finding.\n"
            "Run the audit again, without --select or --exclude."
        )
    return FindingExplanation(
        finding=finding,
        protected=sides[0]["protected"],
        reference=sides[0]["reference"],
        adverse=accounting[0]["adverse"],
        challenges=rows("finding_challenges", is_it, "adjusted_odds_ratio nulls last, attribute"),
        strata=rows("finding_breakdowns", is_it, "attribute, position"),
        query=queries[0]["query"],
        counts_query=queries[0]["counts_query"],
        most=_MOST_ROWS if most is None else most,
    )


def _share(row: Row, side: str) -> str:
    adverse, n = row[f"adverse_{side}"], row[f"n_{side}"]
    return f"{adverse:,} of {n:,} ({percent(adverse, n)})"

"""The pay gaps of whole groups."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from evenhand.summary.excerpts import Excerpt, Tables
from evenhand.summary.layout import figures, rest
from evenhand.wording import share

EXCERPTS = {"overall_pay_gaps": Excerpt("summary_pay_gaps")}

_MOST_GROUPS = 5


def lines(tables: Tables) -> Iterator[RenderableType]:
    if not (gaps := tables.get("overall_pay_gaps")):
        return
    has_categories = any(gap.n_categories for gap in gaps)
    headings = [f"Gap in {gaps[0].score}", "Mean", "Median", "Lowest quarter", "Highest"]
    rows = (
        [
            gap.comparison,
            *map(share, (gap.mean_gap, gap.median_gap)),
            *map(share, (gap.share_lower_quartile, gap.share_upper_quartile)),
            *[f"{gap.n_flagged:,} of {gap.n_categories:,}"] * has_categories,
        ]
        for gap in gaps[:_MOST_GROUPS]
    )
    yield figures(headings + ["Categories from 5%"] * has_categories, rows)
    note = "A positive gap is less than the reference gets; quarters show the group's share."
    yield Text(note + rest(len(gaps) - _MOST_GROUPS, "pay_gaps"), "dim")

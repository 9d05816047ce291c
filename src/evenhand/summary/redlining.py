"""The proxies that matter."""

from collections.abc import Iterator
from types import SimpleNamespace

from rich.console import RenderableType
from rich.text import Text

from evenhand.summary.excerpts import MOST_LISTED, Excerpt, Tables
from evenhand.wording import plain

EXCERPTS = {
    "proxies": Excerpt("summary_proxies", MOST_LISTED),
    "redlining_rules": Excerpt("summary_redlining", 1),
}


def lines(tables: Tables) -> Iterator[RenderableType]:
    if (proxies := tables.get("proxies")) is None:
        return
    accounting = tables.get("row_accounting")
    if accounting and accounting[0].comparison is None:
        yield Text(
            "Only the background has the groups, so group rates, findings and situation tests, "
            "which need each record's group, were skipped."
        )
        if not proxies:
            yield Text("No proxy: nothing is clearly tied to both a group and the decision.")
    if proxies:
        yield Text()
        yield Text("Proxies, which could stand in for a group:", "bold")
    yield from map(_proxy, proxies)
    yield from map(_redlining, tables.get("redlining_rules", []))


def _proxy(proxy: SimpleNamespace) -> Text:
    basis = " in the background" * (proxy.basis == "background")
    return Text(
        plain(
            f"{proxy.proxy}: {proxy.coverage:.0%} of {proxy.comparison} and "
            f"{proxy.reference_coverage:.0%} of the reference{basis}; "
            f"{proxy.adverse_rate:.0%} adverse, against {proxy.overall_adverse_rate:.0%} overall."
        )
    )


def _redlining(rule: SimpleNamespace) -> Text:
    where = f" where {rule.context}" * bool(rule.context_id)
    return Text(
        plain(
            f"Redlining: if the background describes these people, then through {rule.proxy}, "
            f"{rule.comparison} got the adverse decision at least {rule.elb:.2f} times as often "
            f"as everyone{where}."
        )
    )

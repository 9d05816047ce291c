"""The page's findings, their strata and the named contexts: the figures within a context."""

from collections import defaultdict
from collections.abc import Mapping
from types import SimpleNamespace

from evenhand.report.contexts import NAMED, Contexts
from evenhand.report.figures import RATES, veil
from evenhand.report.masks import Masks, Rows
from evenhand.settings.columns import fold
from evenhand.stored import Stored

_LABELS = ["comparison", "context", "length"]
_FINDING_LABELS = [*_LABELS, "rank", "finding_id", "parent_rank", "explained_by"]
_MOST_NAMED_RULES = 200


def findings(
    stored: Stored, masks: Masks, groups: Rows, conditions: Mapping[str, str], records: bool
) -> SimpleNamespace:
    """Where counts can't all be shown, findings keep theirs first, and named contexts last.

    `groups` are the verdicts, as they are shown. `conditions` is the setting `contexts`.
    """
    listed = stored.rows("report_findings")
    named = stored.rows("report_named_rules", _MOST_NAMED_RULES)
    items = stored.rows("report_items")
    _add_items([*listed, *named], items, conditions, stored.rows("attribute_profile"))
    contexts = Contexts(masks, {(item.attribute, item.value) for item in items if item.is_broad})
    by_name = {group.comparison: group for group in groups}

    def mask(row: SimpleNamespace, labels: list[str]) -> SimpleNamespace | None:
        """The row, its rough rates alone, or nothing."""
        precision = masks.precision(row.comparison)
        if precision not in ("exact", "rough") or masks.are_few(row.n_protected, row.n_reference):
            return None
        if precision == "exact" and contexts.admit(contexts.sides(row.comparison, row.items, row)):
            row.is_exact = True
            return row
        if row.length == 0:  # its rates are the whole group's, which are already rough
            group = vars(by_name[row.comparison])
            return veil(SimpleNamespace(**vars(row) | group), [*labels, *RATES])
        return veil(row, labels, RATES)

    shown = [row for finding in listed if (row := mask(finding, _FINDING_LABELS))]
    _add_details(stored, shown, records)
    for finding in shown:
        finding.strata = finding.strata and _strata(finding, masks, contexts)
    n_all = listed[0].n_findings if listed else 0
    return SimpleNamespace(
        shown=shown,
        n=n_all,
        n_withheld=len(listed) - len(shown),
        n_unlisted=n_all - len(listed),
        named_rules=[mask(rule, _LABELS) or veil(rule, _LABELS) for rule in named],
    )


def _add_items(rows: Rows, items: Rows, conditions: Mapping[str, str], columns: Rows) -> None:
    """A named context counts as a value of each column that its condition mentions."""
    by_context = _by("context_id", items)
    for row in rows:
        row.items = {item.attribute: item.value for item in by_context[row.context_id]}
        if row.length is None:
            condition = fold(conditions[row.context])
            mentioned = [c.attribute for c in columns if fold(c.attribute) in condition]
            row.items = dict.fromkeys([NAMED, *mentioned], row.context)


def _add_details(stored: Stored, shown: Rows, records: bool) -> None:
    """A rough finding gets none of the details that hold counts."""
    counted = {"strata": True, "challenges": True, "finding_records": records}
    for name in [*counted, "queries", "statuses"]:
        details = _by("rank", stored.rows(f"report_{name}") if counted.get(name, True) else [])
        for finding in shown:
            is_given = finding.is_exact or name not in counted
            setattr(finding, name, details[finding.rank] if is_given else [])


def _strata(finding: SimpleNamespace, masks: Masks, contexts: Contexts) -> Rows:
    attribute = finding.strata[0].attribute
    return [
        stratum
        for stratum in masks.parts(finding, finding.strata, "value", (finding.context, attribute))
        if contexts.admit(
            contexts.sides(finding.comparison, finding.items | {attribute: stratum.value}, stratum)
        )
    ]


def _by(key: str, rows: Rows) -> dict[int, Rows]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[getattr(row, key)].append(row)
    return grouped

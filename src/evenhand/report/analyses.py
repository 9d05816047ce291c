"""The page's figures from the analyses that an audit may or may not have run."""

from collections import defaultdict
from itertools import groupby
from operator import attrgetter
from types import SimpleNamespace

from evenhand.report.contexts import Contexts
from evenhand.report.figures import RATES, WITHHELD, veil
from evenhand.report.masks import SIDES, Masks, Rows
from evenhand.report.parts import Part
from evenhand.stored import Stored

_MOST_CATEGORIES = 2000  # over all comparisons
_FEWEST_IN_A_ROUGH_CURVE = 100  # with fewer, its steps of one point would count the people


def pay_gaps(stored: Stored, masks: Masks) -> Rows:
    """Each comparison's overall gap, with those of its worker categories."""
    gaps = []
    tables = [list(rows) for _, rows in groupby(stored.rows("pay_gaps"), attrgetter("comparison"))]
    for whole, *parts in tables:
        labels = ["reference", "score", "is_flagged"]
        for gap in masks.rows([whole], labels, ["mean_gap", "median_gap"]):
            if not masks.are_few(whole.n_protected, whole.n_reference):
                mixed = [p for p in parts if gap is whole and p.n_protected and p.n_reference]
                shown = masks.parts(whole, mixed, "category", "pay")
                gap.categories = shown[: _MOST_CATEGORIES // len(tables)]
                gap.n_categories = len(parts)
                gap.width = None if gap.mean_gap is None else abs(gap.mean_gap)
                gaps.append(gap)
    return gaps


def adjusted_gaps(stored: Stored, masks: Masks) -> Rows:
    """Without their counts: the rows that lack a control may be few."""
    gaps = [
        gap
        for gap in stored.rows("adjusted_gaps")
        if gap.measure in ("risk_difference", "mean_gap")
        and not masks.are_few(gap.n_protected, gap.n_reference)
    ]
    return masks.rows(gaps, ["measure", "controls", "verdict"], ["raw", "adjusted"])


def errors(stored: Stored, masks: Masks) -> SimpleNamespace:
    """A comparison's rates follow from one another, so one small base withholds them all."""
    contexts = Contexts(masks)
    shown: Rows = []
    for comparison, rows in groupby(stored.rows("error_rates"), attrgetter("comparison")):
        rates = list(rows)
        if any(masks.are_few(rate.n_protected, rate.n_reference) for rate in rates):
            continue
        if masks.precision(comparison) != "exact":
            shown += masks.rows(rates, ["rate"], RATES)
        elif contexts.admit([_base(rate, side, masks) for rate in rates for side in SIDES]):
            shown += rates
        else:
            shown += [veil(rate, ["comparison", "rate"], RATES) for rate in rates]
    findings = [
        masks.shares(finding, ["finding_id", "context", "length", "error"], RATES)
        for finding in stored.rows("report_error_findings")
        if finding.comparison in {rate.comparison for rate in shown}
        and not masks.are_few(finding.n_protected, finding.n_reference)
    ]
    return SimpleNamespace(rates=shown, findings=findings)


def _base(rate: SimpleNamespace, side: str, masks: Masks) -> Part:
    """The people that a rate is of. Those whose truth is missing are in none."""
    n, count = getattr(rate, f"n_{side}"), getattr(rate, f"count_{side}")
    attribute, value, adverse = {
        "false positive rate": ("truth", "false", count),
        "false negative rate": ("truth", "true", n - count),
        "positive predictive value": ("decision", "adverse", n),
        "negative predictive value": ("decision", "favourable", 0),
    }[rate.rate]
    return Part(masks.cells(rate.comparison, side), frozenset({(attribute, value)}), n, adverse)


def situation(stored: Stored, masks: Masks, records: bool) -> Rows:
    """The comparisons with the most labels beyond chance come first."""
    names = ["report_curves", "situation_rules", *["report_labelled_records"] * records]
    details: dict[tuple[str, str], Rows] = defaultdict(list)
    for name in names:
        for row in stored.rows(name):
            details[name, row.comparison].append(row)
    summaries = sorted(stored.rows("summary_situations"), key=lambda it: -it.n_beyond_chance)
    for summary in summaries:
        is_exact = masks.precision(summary.comparison) == "exact"
        has_curve = is_exact or (summary.n_adverse or 0) >= _FEWEST_IN_A_ROUGH_CURVE
        summary.curve = details["report_curves", summary.comparison] if has_curve else []
        summary.records = details["report_labelled_records", summary.comparison]
        summary.rules = [
            masks.shares(rule, ["context"], ["recall"])
            for rule in details["situation_rules", summary.comparison]
            if not masks.are_few(rule.n_discriminated)
        ]
    large = [summary for summary in summaries if not masks.are_few(summary.n_adverse or 0)]
    labels = ["k", "stands_out", "search_recall", "curve", "rules", "records"]
    return masks.rows(large, labels, ["labelled", "expected"])


def proxies(stored: Stored, masks: Masks) -> Rows:
    """Shares alone, since an item's rows are of every group."""
    shares = ["protected_share", "overall_protected_share", "adverse_rate", "overall_adverse_rate"]
    return [
        masks.shares(proxy, ["proxy", "basis", "marks_the_group"], shares)
        for proxy in stored.rows("report_proxies")
        if _rests_on_enough(proxy, proxy.protected_share, masks)
    ]


def redlining(stored: Stored, masks: Masks) -> Rows:
    return [
        masks.shares(rule, ["proxy", "context", "context_id"], ["gamma", "delta", "beta2"])
        for rule in stored.rows("report_redlining")
        if _rests_on_enough(rule, rule.beta2, masks)
    ]


def repair(stored: Stored, masks: Masks) -> Rows:
    """The widest gap may be a small group's, and the rows changed may be a small group's too."""
    measures = stored.rows("repair_quality")
    for row in measures:
        if masks.hides_comparisons and row.measure in ("gap_before", "gap_after", "rows_changed"):
            row.value = WITHHELD
    return measures


def _rests_on_enough(row: SimpleNamespace, protected_share: float, masks: Masks) -> bool:
    is_shown = masks.precision(row.comparison) in ("exact", "rough")
    return is_shown and not masks.are_few(row.n_rows, round(row.n_rows * protected_share))

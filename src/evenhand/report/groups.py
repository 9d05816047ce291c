"""The page's tables about whole groups: verdicts, selection rates and row accounting."""

from types import SimpleNamespace
from typing import Any

from evenhand.report.disclosure import Counts
from evenhand.report.figures import WITHHELD, About, Veiled, rough_ratio, veil
from evenhand.report.masks import SIDES, Masks, Rows
from evenhand.wording import VERDICTS


def verdicts(groups: Rows, masks: Masks) -> Rows:
    """Those with adverse impact come first."""
    shown = [_verdict(group, masks) for group in groups]
    return sorted(shown, key=lambda group: [*VERDICTS, WITHHELD].index(group.verdict))


def _verdict(group: SimpleNamespace, masks: Masks) -> SimpleNamespace:
    precision = masks.precision(group.comparison)
    if precision == "exact":
        return group
    shown = veil(group, ["comparison", "protected", "reference", "is_reference_chosen"])
    # A verdict on every large group would tell which of the withheld ones are the small ones.
    if precision == "rough" or (precision == "withheld" and group.verdict == "adverse impact"):
        shown.verdict = group.verdict
    for side in SIDES:
        counts = masks.side(group.comparison, side)
        names = f"n_{side}", f"adverse_{side}", f"{side}_rate", f"{side}_lower", f"{side}_upper"
        if counts.precision == "exact":
            vars(shown).update({name: getattr(group, name) for name in names})
        elif counts.precision == "rough":
            rate = rough_ratio(counts.adverse, counts.n)
            vars(shown).update({f"n_{side}": About(counts.n), f"{side}_rate": rate})
    if precision == "rough":
        shown.slift = rough_ratio(shown.protected_rate, shown.reference_rate)
        shown.impact_ratio = rough_ratio(1 - shown.protected_rate, 1 - shown.reference_rate)
    return shown


def selection_rates(rates: Rows, masks: Masks) -> Rows:
    counts = {(rate.grouping, rate.category): masks.category(rate.category_id) for rate in rates}

    def is_exact(grouping: str, category: str | None) -> bool:
        return category is None or counts[grouping, category].precision == "exact"

    shown: Rows = []
    for rate in rates:
        own = counts[rate.grouping, rate.category]
        row = veil(rate, ["grouping", "category", "is_unknown"])
        row.n = _size(own)
        if own.precision == "rough" and not rate.is_unknown:
            row.selection_rate = rough_ratio(own.n - own.adverse, own.n)
        if own.precision == "exact" and not rate.is_unknown:
            _reveal(row, rate, "n_selected selection_rate is_small n_above_median scoring_rate")
            _reveal(row, rate, "selection_rate_lower selection_rate_upper")
            # A ratio would give away the rate that it is taken against.
            if is_exact(rate.grouping, rate.highest_category):
                _reveal(row, rate, "impact_ratio is_below_four_fifths z p_value_two_sided")
                _reveal(row, rate, "shortfall highest_category")
            if is_exact(rate.grouping, rate.highest_scoring_category):
                _reveal(row, rate, "scoring_ratio")
        best = counts.get((rate.grouping, rate.highest_category))
        if row.impact_ratio is WITHHELD and row.selection_rate is not WITHHELD and best and best.n:
            row.impact_ratio = rough_ratio(row.selection_rate, 1 - best.adverse / best.n)
        shown.append(row)
    return shown


def accounting(rows: Rows, masks: Masks) -> Rows:
    if not masks.is_masking:
        return rows
    shown: Rows = []
    for row in rows:
        masked = veil(row, ["comparison", "adverse", "n_filtered", "n_unknown_decision"])
        masked.n_input = _size(masks.total, row.n_filtered + row.n_unknown_decision)
        for side in SIDES:
            setattr(masked, f"n_{side}", _size(masks.side(row.comparison, side)))
        for side in "unknown", "other":
            setattr(masked, f"n_{side}_group", _size(masks.side(row.comparison, side)))
        shown.append(masked)
    return shown


def _size(counts: Counts, more: int = 0) -> Any:
    sizes = {"exact": counts.n + more, "rough": About(counts.n + more)}
    return sizes.get(counts.precision, WITHHELD)


def _reveal(shown: Veiled, row: SimpleNamespace, names: str) -> None:
    vars(shown).update({name: getattr(row, name) for name in names.split()})

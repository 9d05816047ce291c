"""What a repair changed, what that achieved, and what is left."""

from collections.abc import Iterator, Mapping

from rich.console import RenderableType
from rich.text import Text

from evenhand.summary.excerpts import Excerpt, Tables
from evenhand.wording import plain, plural, share

EXCERPTS = {
    "repair_quality": Excerpt("repair_quality"),
    "repair_remainder": Excerpt("summary_remainder"),
}

_NEW_GROUPS = "were put in the protected group. That falsifies their group"
_REFUSALS = "were given the adverse decision. That refuses people who were accepted"
_EFFECTS = {
    **dict.fromkeys(["direct-1", "indirect-1"], f"with the favourable decision {_NEW_GROUPS}"),
    **dict.fromkeys(["direct-2", "indirect-2", "both"], _REFUSALS),
    "situation": "that situation testing labels were given the favourable decision",
    "massage": "near the border swapped decisions, so some who were accepted are refused",
    "resample": "near the border were dropped or repeated",
}
_AIMS = {
    **dict.fromkeys(["direct-1", "direct-2"], ("discriminatory",)),
    **dict.fromkeys(["indirect-1", "indirect-2"], ("redlining",)),
    "both": ("discriminatory", "redlining"),
}
_RULES = {
    "discriminatory": ("Discriminatory rules", "ddpp", "protective"),
    "redlining": ("Redlining rules", "idpp", "other"),
}
_COMPARED = (
    *("rows_changed", "gap_after", "findings_after"),
    *("ddpd", "ddpp", "idpd", "idpp", "misses_cost", "ghost_cost"),
)
LEGEND = (
    "rows: changed. gap, findings: left in the copy. ddpd, idpd: discriminatory and redlining "
    "rules removed.\nddpp, idpp: harmless rules kept. misses, ghost: frequent rules lost and "
    "gained. Only gap reads reweigh's weights.\nThe -1 methods falsify group membership. "
    "The -2 methods, both and massage refuse people who were accepted."
)


def lines(tables: Tables) -> Iterator[RenderableType]:
    if "repair_quality" in tables:
        yield Text()
        yield from sentences(tables)


def sentences(tables: Tables) -> Iterator[Text]:
    method = tables["repair_quality"][0].method
    value = {row.measure: row.value for row in tables["repair_quality"]}
    n_changed = int(value["rows_changed"])
    if method == "reweigh":
        effect = "no value was changed, and each row has a weight in the last column"
    elif n_changed:
        effect = f"{plural(n_changed, 'row')} {_EFFECTS[method]}"
    else:
        effect = "the method found nothing to change"
    yield Text.assemble((f"Repair by {method}", "bold"), f": {effect}.")
    yield Text("The copy is for training models, and is no record of what happened.", "dim")
    yield Text(
        f"Widest gap in adverse rates: {100 * value['gap_before']:.1f} points before, "
        f"{100 * value['gap_after']:.1f} after."
    )
    if "findings_before" in value and method != "reweigh":
        yield from map(Text, _fresh_audit(value))
    for left in tables.get("repair_remainder", []):
        yield Text(plain(f"Left: {plural(left.n, left.kind)}, because {left.reason}."))
    if tables.get("repair_remainder"):
        yield Text("The table repair_remainder lists what is left.", "dim")
    listed = sum(row.n for row in tables.get("repair_remainder", []) if row.kind != "finding")
    if method in _AIMS and sum(value.get(f"{name}_after", 0) for name in _AIMS[method]) > listed:
        yield Text(
            "Rules whose gap could be chance were left alone; with rules.measure set to elift, "
            "every rule past alpha is repaired."
        )


def side_by_side(
    qualities: Mapping[str, Mapping[str, float | None]],
) -> tuple[list[str], list[list[str | float | None]]]:
    """The headings and the rows of a table of methods. `LEGEND` explains it."""

    def brief(value: float | None) -> float | None:
        return value and (int(value) if value.is_integer() else round(value, 3))

    names = [name for name in _COMPARED if name in qualities["reweigh"]]
    headings = ["method", *(name.partition("_")[0] for name in names)]
    return headings, [[method, *(brief(it[n]) for n in names)] for method, it in qualities.items()]


def _fresh_audit(value: dict[str, float]) -> Iterator[str]:
    def change(name: str) -> str:
        return f"{value[f'{name}_before']:,.0f} before, {value[f'{name}_after']:,.0f} after"

    def fraction(name: str) -> str:
        return "none" if value[name] is None else share(value[name])

    yield f"Findings: {change('findings')}."
    for name, (heading, kept, harmless) in _RULES.items():
        if value.get(f"{name}_before") or value.get(f"{name}_after"):
            rest = f"; {fraction(kept)} of the {harmless} ones kept" * (value[kept] is not None)
            yield f"{heading}: {change(name)}{rest}."
    yield f"Frequent rules: {fraction('misses_cost')} lost, {fraction('ghost_cost')} new."

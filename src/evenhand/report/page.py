"""Gather what the page shows, and write it."""

import base64
import hashlib
import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader

from evenhand.errors import EvenhandError, SettingsError
from evenhand.export.files import aside
from evenhand.report import analyses, figures, findings, groups, pairs
from evenhand.report.masks import Masks
from evenhand.report.quotations import quoted_settings, quoted_sql
from evenhand.settings.schema import Rules, Situation
from evenhand.settings.schema.matching import Matching
from evenhand.settings.schema.report import Report
from evenhand.sources.thesauri import BUNDLED
from evenhand.stored import Stored
from evenhand.template_cache import caching_environment

if TYPE_CHECKING:
    from evenhand.results import Results

_TEMPLATES = Path(__file__).with_name("templates")
_MARK = b'<meta name="generator" content="Evenhand">'


def write_report(
    results: "Results", file: Path, min_group: int | None = None, records: bool | None = None
) -> Path:
    """What isn't given is taken from the audit's `report` settings."""
    _require_our_own(file)
    if min_group is not None and min_group < 0:
        raise SettingsError(f"min_group is {min_group}.\nGive a number of people, or 0 for none.")
    with results.reading() as engine:
        stored = Stored(engine)
        if stored.lacks("runs") or stored.lacks("row_accounting"):
            raise EvenhandError(
                "These results hold too little for a report.\n"
                "Run the whole audit first, with `evenhand run`."
            )
        (run,) = stored.rows("runs", 1)
        settings = json.loads(run.settings)
        defaults = Report.model_validate(settings.get("report") or {})
        if min_group is None:
            is_open = "min_group" not in defaults.model_fields_set and _are_goods(stored, settings)
            min_group = 0 if is_open else defaults.min_group
        records = defaults.records if records is None else records
        content = _gather(stored, settings.get("contexts", {}), min_group, records)
    script = (_TEMPLATES / "script.js").read_text(encoding="utf-8")
    page = _environment().get_template("page.html")
    text = page.render(
        content,
        run=run,
        settings=settings,
        settings_text=quoted_settings(settings),
        rules=Rules.model_validate(settings.get("rules") or {}),
        situation_settings=Situation.model_validate(settings.get("situation") or {}),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    with aside(file.parent) as drafts:
        (drafts / file.name).write_text(text, encoding="utf-8", newline="\n")
    return file


def _are_goods(stored: Stored, settings: dict[str, Any]) -> bool:
    """The bundled vocabularies are of goods. A user's own may be of people."""
    if not any(row.are_listings for row in stored.rows("report_subjects")):
        return False
    names = Matching.model_validate(settings["matching"]).vocabulary
    return set(names) <= {file.stem for file in BUNDLED.glob("*.yml")}


def _gather(
    stored: Stored, conditions: dict[str, str], min_group: int, records: bool
) -> dict[str, Any]:
    compared = stored.rows("report_groups")
    accounting = stored.rows("row_accounting")
    harmed = {group.comparison for group in compared if group.verdict == "adverse impact"}
    rates = stored.rows("selection_rates")
    highest = [rate.category_id for rate in rates if rate.category == rate.highest_category]
    masks = Masks(stored, [r for r in accounting if r.comparison], harmed, highest, min_group)
    verdicts = groups.verdicts(compared, masks)
    search = stored.rows("search_summary")
    return {
        "min_group": min_group,
        "shows_records": records,
        "accounting": groups.accounting(accounting, masks),
        "groups": verdicts,
        "n_adverse_impacts": len(harmed),
        "selection_rates": groups.selection_rates(rates, masks),
        "search": search[0] if search and not stored.lacks("findings") else None,
        "findings": findings.findings(stored, masks, verdicts, conditions, records),
        "pay_gaps": analyses.pay_gaps(stored, masks),
        "adjusted_gaps": analyses.adjusted_gaps(stored, masks),
        "errors": analyses.errors(stored, masks),
        "situation": analyses.situation(stored, masks, records),
        "proxies": None if stored.lacks("proxies") else analyses.proxies(stored, masks),
        "redlining": analyses.redlining(stored, masks),
        "matching": pairs.matching(stored, masks, records),
        "repair": analyses.repair(stored, masks),
        "trend": stored.rows("report_trend"),
        "columns": stored.rows("attribute_profile"),
    }


def _require_our_own(file: Path) -> None:
    if file.is_dir():
        raise SettingsError(f"{file} is a folder.\nName a file, as in {file / 'report.html'}.")
    if file.exists():
        with file.open("rb") as content:
            opening = content.read(1000)
        if opening and _MARK not in opening:
            raise SettingsError(
                f"{file} exists, and isn't an earlier report.\nRemove it, or name another file."
            )


@cache
def _environment() -> Environment:
    jinja = caching_environment(FileSystemLoader(_TEMPLATES), autoescape=True)
    jinja.filters.update(figures.FILTERS)
    jinja.filters["quoted_sql"] = quoted_sql
    jinja.tests["withheld"] = lambda value: value is figures.WITHHELD
    return jinja

"""Bind the settings of the regulators' tables and of the controls to the columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from evenhand.errors import SettingsError
from evenhand.settings.columns import require_column
from evenhand.settings.conditions import parse_condition
from evenhand.settings.predicates import Use
from evenhand.settings.reading import Origin
from evenhand.settings.schema import Settings


@dataclass(frozen=True)
class NamedColumn:
    id: int
    name: str


@dataclass(frozen=True)
class Compliance:
    controls: tuple[NamedColumn, ...]
    worker_categories: tuple[NamedColumn, ...]
    min_category_share: Fraction
    is_score_numeric: bool

    @property
    def analyses(self) -> frozenset[str]:
        """Those that this switches on."""
        switches = {"pay": self.is_score_numeric, "controls": self.controls}
        return frozenset(name for name, is_on in switches.items() if is_on)

    @property
    def uses(self) -> list[Use]:
        """The readings that `typed_rows` must provide."""
        return [Use(column.id, "key", False) for column in self.worker_categories]


def bind_compliance(settings: Settings, origin: Origin, names: Sequence[str]) -> Compliance:
    def columns(key: str) -> tuple[NamedColumn, ...]:
        ids = (require_column(name, names, origin.place(key)) for name in getattr(settings, key))
        return tuple(NamedColumn(i, names[i - 1]) for i in dict.fromkeys(ids))

    compliance = Compliance(
        controls=columns("controls"),
        worker_categories=columns("worker_categories"),
        min_category_share=Fraction(str(settings.min_category_share)).limit_denominator(10**6),
        is_score_numeric=_is_score_numeric(settings, origin, names),
    )
    if compliance.worker_categories and not compliance.is_score_numeric:
        raise SettingsError(
            f"Worker categories divide pay, and no numeric score is named "
            f"({origin.place('worker_categories')}).\n"
            "Name the pay, as in `score: {column: salary, worse: lower}`."
        )
    _refuse_the_decision(compliance.controls, settings, origin, names)
    return compliance


def _is_score_numeric(settings: Settings, origin: Origin, names: Sequence[str]) -> bool:
    """A score has levels if it has an `order`, of its own or under `attributes`."""
    if not settings.score or settings.score.order:
        return False
    ordered = [name for name, attribute in settings.attributes.items() if attribute.order]
    column = require_column(settings.score.column, names, origin.place("score.column"))
    return all(require_column(n, names, origin.place("attributes")) != column for n in ordered)


def _refuse_the_decision(
    controls: Sequence[NamedColumn], settings: Settings, origin: Origin, names: Sequence[str]
) -> None:
    """Any gap would vanish among rows that are alike in the decision itself."""
    if not controls:
        return
    deciding = []
    if settings.adverse:
        deciding += parse_condition(settings.adverse, names, origin.place("adverse")).column_ids
    if settings.score:
        deciding.append(require_column(settings.score.column, names, origin.place("score.column")))
    for control in controls:
        if control.id in deciding:
            raise SettingsError(
                f"'{control.name}' is part of the decision, so it can't be a control "
                f"({origin.place('controls')}).\nList only factors that were known beforehand."
            )

"""Figures as the page may show them: exact, rough or withheld. Templates get no others."""

from collections.abc import Callable, Iterable, Mapping
from types import SimpleNamespace
from typing import Any

from evenhand import wording


class _Withheld:
    def __bool__(self) -> bool:
        return False

    def __str__(self) -> str:
        return "withheld"


WITHHELD = _Withheld()

RATES = ["protected_rate", "reference_rate"]

# The count that each share is of, where the page may be hiding it.
_BASES = {
    "protected_rate": "n_protected",
    "reference_rate": "n_reference",
    "labelled": "n_adverse",
    "expected": "n_adverse",
}


class About(float):
    """A rough figure."""


class Veiled(SimpleNamespace):
    """A row in which every figure that wasn't given is withheld."""

    def __getattr__(self, name: str) -> _Withheld:
        if name.startswith("_"):
            raise AttributeError(name)
        return WITHHELD


def veil(row: SimpleNamespace, labels: Iterable[str], shares: Iterable[str] = ()) -> Veiled:
    """A row's labels, and some of its shares, too coarsely for their counts to be worked out."""
    fields = vars(row)
    rough = {n: coarse(fields[n], fields[_BASES[n]] if n in _BASES else 100) for n in shares}
    return Veiled(**{n: fields[n] for n in labels}, **rough)


def coarse(share: float | None, base: int) -> About | None:
    """Never in steps finer than one person: 9% of about fifteen people is 1 of 11."""
    if share is None:
        return None
    finest = 20 if 0.1 <= abs(share) <= 0.9 else 100
    steps = next((n for n in (finest, 20) if n <= base), 10)
    return About(round(share * steps) / steps)


def rough_ratio(numerator: float, denominator: float) -> About | None:
    return About(round(numerator / denominator, 2)) if denominator else None


def _figure(write: Callable[..., str]) -> Callable[..., str]:
    def filter_(value: Any, *options: Any) -> str:
        if value is None or value is WITHHELD:
            return "\N{EN DASH}" if value is None else str(value)
        text = write(value, *options).replace("-", "\N{MINUS SIGN}")
        return f"about\N{NO-BREAK SPACE}{text}" if isinstance(value, About) else text

    return filter_


def _count(n: float) -> str:
    return f"{int(round(n, -1) if isinstance(n, About) else round(n)):,}"


def _percent(share: float, digits: int = 1) -> str:
    return wording.share(share, 0 if isinstance(share, About) else digits)


def _points(difference: float) -> str:
    return wording.points(difference, 0 if isinstance(difference, About) else 1)


def _ratio(ratio: float, digits: int = 2) -> str:
    return f"{ratio:.1f}" if isinstance(ratio, About) else wording.ratio(ratio, digits)


def _amount(amount: float) -> str:
    return f"{amount:,.0f}" if abs(amount) >= 1000 else f"{amount:,.2f}"


FILTERS: Mapping[str, Callable[..., str]] = {
    "number": _figure(_count),
    "percent": _figure(_percent),
    "points": _figure(_points),
    "ratio": _figure(_ratio),
    "amount": _figure(_amount),
    "magnitude": lambda figure: type(figure)(abs(figure)),
    "chance": _figure(lambda p: wording.probability(p).removeprefix("= ")),
}

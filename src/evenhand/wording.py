"""Numbers and users' text as they appear in sentences."""

import io
import re
from types import SimpleNamespace
from typing import Any

# The start of a text that a spreadsheet would run. DuckDB takes this pattern too.
FORMULA = r"^([=@\t\r]|[+-]($|[\d.]*[^\d.]))"

VERDICTS = ["adverse impact", "smaller gap", "no evidence", "too few to assess"]  # gravest first

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_SECRET = re.compile(
    r"""(?i)(://[^:/@\s]*:)[^\s"]*(?=@)|((?:password|token|secret|pwd)=)[^;&\s"]+"""
)


def plain(text: str) -> str:
    """Text from the data, without the characters that could steer a terminal."""
    return _CONTROL.sub(" ", text)


def without_secrets(text: str) -> str:
    """Addresses without the passwords and tokens that may have been typed into them."""
    return _SECRET.sub(r"\1\2***", text)


def as_text(renderable: Any) -> str:
    """What a terminal of 100 columns would show."""
    from rich.console import Console

    page = io.StringIO()
    Console(file=page, width=100, force_jupyter=False).print(renderable)
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())


def plural(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def share(value: float | None, digits: int = 1) -> str:
    """One that isn't all or nothing never reads as if it were."""
    if value is None:
        return "-"
    least = 10 ** -(digits + 2)
    if 0 < value < least / 2 or 0 < 1 - value < least / 2:
        return f"<{least:.{digits}%}" if value < 0.5 else f">{1 - least:.{digits}%}"
    return f"{value:z.{digits}%}"


def percent(part: int, whole: int) -> str:
    return share(part / whole) if whole else ""


def points(difference: float | None, digits: int = 1) -> str:
    return "-" if difference is None else f"{100 * difference:+z.{digits}f}"


def ratio(value: float | None, digits: int = 2) -> str:
    """One that falls short of four fifths gets as many digits as it takes to show that."""
    if value is None:
        return "undefined"
    while round(value, digits) == 0.8 and value < 0.8 - 1e-9:
        digits += 1
    return f"{value:z,.{digits}f}"


def probability(p: float) -> str:
    return "< 0.0001" if p < 0.0001 else f"= {p:.2g}"


def place_of(finding: SimpleNamespace) -> str:
    if finding.length is None:
        return f"in the context {finding.context}"
    return f"where {finding.context}" if finding.length else "across all rows"


def explained_by(attribute: str) -> str:
    return (
        f"Among rows alike in {attribute} no material gap remains; "
        "that may be a fair reason or a proxy."
    )

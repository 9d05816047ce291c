"""Numbers and users' text as they appear in sentences."""

import io
import re
from typing import Any

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def plain(text: str) -> str:
    """Text from the data, without the characters that could steer a terminal."""
    return _CONTROL.sub(" ", text)


def as_text(renderable: Any) -> str:
    """What a terminal of 100 columns would show."""
    from rich.console import Console

    page = io.StringIO()
    Console(file=page, width=100, force_jupyter=False).print(renderable)
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())


def plural(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def percent(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else ""


def probability(p: float) -> str:
    return "< 0.0001" if p < 0.0001 else f"= {p:.2g}"

"""What every section of the settings shares."""

from fractions import Fraction
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field


def _as_text(value: Any) -> Any:
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | int | float) else value


def _as_section(value: Any) -> Any:
    """`false` turns an analysis off; `true` or an empty key takes its defaults."""
    word = str(value).lower()
    if word in ("false", "no", "off"):
        return None
    return {} if word in ("true", "yes", "on", "none") else value


def _share_or_count(support: float) -> float:
    if support >= 1 and not support.is_integer():
        raise ValueError("it should be a share below 1 or a whole number of rows")
    return support


def as_typed(number: float, most_places: int) -> Fraction:
    """A setting's decimal, free of binary rounding."""
    return Fraction(str(number)).limit_denominator(10**most_places)


Support = Annotated[float, Field(gt=0), AfterValidator(_share_or_count)]
Text = Annotated[str, BeforeValidator(_as_text)]
Texts = Annotated[list[Text], BeforeValidator(_as_list)]
Switchable = BeforeValidator(_as_section)


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )

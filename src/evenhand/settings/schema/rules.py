"""The search for contexts, and the tests that make findings of them."""

from fractions import Fraction
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from evenhand.settings.schema.base import Section, Support, as_typed


class Rules(Section):
    min_support: Support = 0.001
    max_length: int | None = Field(3, ge=1)
    max_contexts: int = Field(2_000_000, ge=1)
    measure: Literal[
        "either_ratio", "four_fifths", "elift", "glift", "slift", "olift", "risk_difference"
    ] = "either_ratio"
    alpha: float = Field(1.25, gt=0, le=1e6)
    significance: float = Field(0.05, gt=0, le=0.25)
    correction: Literal["holm", "benjamini_hochberg"] = "holm"

    @field_validator("correction", mode="before")
    @classmethod
    def _any_spelling(cls, value: Any) -> Any:
        return "benjamini_hochberg" if value in ("bh", "benjamini-hochberg") else value

    @model_validator(mode="after")
    def _fits_the_measure(self) -> Self:
        if self.measure == "risk_difference":
            if "alpha" not in self.model_fields_set:
                self.alpha = 0.05
            if self.alpha > 1:
                raise ValueError("for risk_difference, alpha is a share such as 0.05")
        elif self.alpha < 1:
            raise ValueError("alpha is a ratio from 1 up; the four-fifths rule is alpha 1.25")
        return self

    @property
    def support(self) -> Fraction:
        return as_typed(self.min_support, 12)

    @property
    def threshold(self) -> Fraction:
        return as_typed(self.alpha, 6)

    @property
    def material_odds_ratio(self) -> float:
        """A gap below this is too small to matter."""
        return 1.25 if self.measure == "risk_difference" else self.alpha

    @property
    def is_length_fixed(self) -> bool:
        """A length that the user set is never lowered."""
        return "max_length" in self.model_fields_set

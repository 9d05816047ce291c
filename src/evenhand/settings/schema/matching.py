"""Descriptions, matched pairs and generalised rules."""

from fractions import Fraction
from pathlib import PurePath
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from evenhand.settings.schema.base import Section, Support, Text, Texts, as_typed


class Matching(Section):
    description: str | None = None
    vocabulary: Texts = Field(["apparel"], min_length=1)
    indent: Text | None = None
    rate: str | None = None
    attributes: Texts | None = None
    similarity: float = Field(1, gt=0, le=1)
    max_pairs: int = Field(10_000_000, ge=1)
    indicator: Literal["better", "different"] = "better"
    min_support: Support = 0.0001
    min_confidence: float = Field(0, ge=0, le=1)
    max_length: int = Field(2, ge=0, le=5)

    @field_validator("vocabulary", mode="before")
    @classmethod
    def _paths_as_text(cls, value: Any) -> Any:
        names = value if isinstance(value, list) else [value]
        return [str(name) if isinstance(name, PurePath) else name for name in names]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if not self.description and (given := {"vocabulary", "indent"} & self.model_fields_set):
            raise ValueError(f"`{min(given)}` needs `description`, the column to parse")
        return self

    @property
    def support(self) -> Fraction:
        return as_typed(self.min_support, 9)

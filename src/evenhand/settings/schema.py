"""What audit.yml may hold. docs/settings.md describes each key."""

from datetime import date
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator


def _as_text(value: Any) -> Any:
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | int | float) else value


def _as_section(value: Any) -> Any:
    """`false` turns an analysis off; `true` or an empty key takes its defaults."""
    switches: dict[str, Any] = {"false": None, "true": {}, "none": {}}
    return switches.get(str(value).lower(), value)


Text = Annotated[str, BeforeValidator(_as_text)]
Texts = Annotated[list[Text], BeforeValidator(_as_list)]
Switchable = BeforeValidator(_as_section)

MAX_BINS = 50


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )


class Source(Section):
    path: Path | None = None
    table: str | None = None
    query: str | None = None
    columns: Texts | None = None
    header_row: int = Field(1, ge=1)
    delimiter: str | None = Field(None, min_length=1, max_length=1)
    encoding: str = "utf-8"
    line_breaks: bool = False

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if not (self.path or self.table or self.query) or (self.table and self.query):
            raise ValueError("give a `path`, a `table` or a `query`")
        return self


class Score(Section):
    column: str
    worse: Literal["lower", "higher"]
    order: Texts | None = Field(None, min_length=2)


class Group(Section):
    protected: Text | None = None
    column: str | None = None
    reference: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_condition(cls, value: Any) -> Any:
        return {"protected": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.protected is None) == (self.column is None):
            raise ValueError("give either `protected` (a condition) or `column`")
        return self


class Attribute(Section):
    kind: Literal["nominal", "ordinal", "interval", "ratio", "asymmetric"] | None = None
    bins: int | list[float | date] | None = None
    order: Texts | None = Field(None, min_length=2, max_length=MAX_BINS)
    taxonomy: Path | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        kinds = {"bins": ("interval", "ratio"), "order": ("ordinal",), "taxonomy": ("nominal",)}
        given = [key for key in kinds if getattr(self, key) is not None]
        if len(given) > 1:
            raise ValueError(f"give only one of {' and '.join(given)}")
        if given and self.kind not in (None, *kinds[given[0]]):
            raise ValueError(f"`{given[0]}` doesn't go with kind {self.kind}")
        if self.kind == "ordinal" and not self.order:
            raise ValueError("an ordinal attribute needs `order`, its values from low to high")
        n_bins = len(self.bins) + 1 if isinstance(self.bins, list) else self.bins
        if n_bins is not None and not 2 <= n_bins <= MAX_BINS:
            raise ValueError(f"there must be from 2 to {MAX_BINS} bins")
        if self.order and len({level.strip().lower() for level in self.order}) < len(self.order):
            raise ValueError("`order` lists a value twice")
        return self


class Rules(Section):
    min_support: float = Field(0.001, gt=0)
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
        if self.min_support >= 1 and not self.min_support.is_integer():
            raise ValueError("min_support is a share below 1 or a whole number of rows")
        return self

    @property
    def support(self) -> Fraction:
        """min_support as it was typed, free of binary rounding."""
        return Fraction(str(self.min_support)).limit_denominator(10**12)

    @property
    def threshold(self) -> Fraction:
        """alpha as it was typed, free of binary rounding."""
        return Fraction(str(self.alpha)).limit_denominator(10**6)

    @property
    def material_odds_ratio(self) -> float:
        """A gap below this is too small to matter."""
        return 1.25 if self.measure == "risk_difference" else self.alpha

    @property
    def is_length_fixed(self) -> bool:
        """A length that the user set is never lowered."""
        return "max_length" in self.model_fields_set


class Label(NamedTuple):
    """The settings that decide a label, and have no bearing on the search."""

    t: float
    confidence: float | None
    interval: str
    strict: bool


class Situation(Section):
    k: int = Field(32, ge=1, le=1000)
    t: float = Field(0.1, ge=0, le=1)
    confidence: float | None = Field(0.95, ge=0.5, lt=1)
    interval: Literal["newcombe", "wald"] = "newcombe"
    strict: bool = False
    ties: Literal["share", "id"] = "share"
    search: Literal["exact", "window"] = "exact"
    attributes: Texts | None = None
    max_distance: float | None = Field(None, ge=0, le=1e6)
    metric: Literal["manhattan", "euclidean", "minkowski"] = "manhattan"
    p: float | None = Field(None, ge=1, le=6)

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if (self.metric == "minkowski") != (self.p is not None):
            raise ValueError("`metric: minkowski` and its power `p` go together")
        if self.strict and self.confidence is None:
            raise ValueError("the strict label needs an interval, so give a `confidence`")
        return self

    @property
    def power(self) -> float:
        return self.p or (2.0 if self.metric == "euclidean" else 1.0)

    @property
    def label(self) -> Label:
        return Label(self.t, self.confidence, self.interval, self.strict)

    @property
    def is_configured(self) -> bool:
        """Whether the user asked for something other than the defaults."""
        return self.k != Situation().k or self.attributes is not None


class Settings(Section):
    source: Source | None = None
    database: Path | None = None
    schema_: str = Field("audit", alias="schema", min_length=1)
    engine: Literal["duckdb"] = "duckdb"
    threads: int | None = Field(None, ge=1)
    memory: str | None = Field(None, pattern=r"(?i)^\d+(\.\d+)? ?[KMGT]i?B$")

    id: str | None = None
    count: str | None = None
    missing: Texts = []
    where: Text | None = None

    adverse: Text | None = None
    score: Score | None = None
    groups: dict[Text, Group] = {}
    intersections: bool = False

    ignore: Texts = []
    use: Texts | None = None
    attributes: dict[Text, Attribute] = {}
    contexts: dict[Text, Text] = {}

    rules: Annotated[Rules | None, Switchable] = Field(default_factory=Rules)
    situation: Annotated[Situation | None, Switchable] = Field(default_factory=Situation)
    redlining: Annotated[None, Switchable] = None

    @property
    def analyses(self) -> frozenset[str]:
        """The analyses that are switched on."""
        return frozenset(
            name for name in ("rules", "situation", "redlining") if getattr(self, name)
        )

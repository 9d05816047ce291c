"""The Jinja environment of the models: their macros, and the few helpers that need Python."""

from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import sha256
from statistics import NormalDist
from types import SimpleNamespace
from typing import Any, NoReturn

from jinja2 import DictLoader, Environment, Template
from sqlglot import exp

from evenhand import regression
from evenhand.errors import SettingsError
from evenhand.resources import ROOT
from evenhand.rewriting import in_source_terms
from evenhand.template_cache import caching_environment

WORD_BITS = 63  # a BIGINT without its sign

_SOURCES: dict[str, str] = {}


def literal(value: Any) -> str:
    """A value as a SQL literal. Users' text reaches a model only through this or a condition."""
    if isinstance(value, float):
        return f"cast('{value!r}' as double)"
    return str(value) if type(value) is int else exp.convert(value).sql("duckdb", copy=False)


@lru_cache(4096)
def identifier(name: str) -> str:
    return exp.to_identifier(name, quoted=True).sql("duckdb")


def packed(fields: Iterable[SimpleNamespace], shift: int = 0) -> list[SimpleNamespace]:
    """Lay rows out as bit fields in words, each wide enough for its `largest` value."""
    word = 0
    layout = []
    for field in fields:
        width = max(int(field.largest).bit_length(), 1)
        if shift + width > WORD_BITS:
            word, shift = word + 1, 0
        layout.append(SimpleNamespace(**vars(field), word=word, shift=shift, mask=2**width - 1))
        shift += width
    return layout


def prefixed(names: Iterable[int | str], stem: str, ending: str = "") -> list[str]:
    return [f"{stem}{name}{ending}" for name in names]


def critical_z(tail: float) -> float:
    """The z that a standard normal exceeds with this probability."""
    return -NormalDist().inv_cdf(tail)


def refuse(message: str) -> NoReturn:
    raise SettingsError(message)


FILTERS = {
    "in_source_terms": in_source_terms,
    "literal": literal,
    "packed": packed,
    "prefixed": prefixed,
    "thousands": "{:,}".format,
}
HELPERS = {
    "regression": regression,
    "critical_z": critical_z,
    "refuse": refuse,
    "word_bits": WORD_BITS,
}


@cache
def macro_source(engine: str) -> str:
    """Every macro. DuckDB's are the default, and another engine's own come last to replace them."""
    folders = [ROOT / "macros" / name for name in dict.fromkeys(["", "duckdb", engine])]
    files = [file for folder in folders for file in sorted(folder.glob("*.sql"))]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@cache
def template(source: str, engine: str) -> Template:
    compiled = environment(engine).get_template(_name(source))
    compiled.globals = dict(compiled.globals)  # each rendering copies them, slowly from a ChainMap
    return compiled


@cache
def environment(engine: str) -> Environment:
    """Macros are global, as in dbt. They can't see the settings, so fingerprints stay exact."""
    jinja = caching_environment(DictLoader(_SOURCES), extensions=["jinja2.ext.do"])
    jinja.filters.update(FILTERS)
    jinja.globals.update(HELPERS)
    macros = vars(jinja.get_template(_name(macro_source(engine))).module)
    jinja.globals.update({name: macros[name] for name in macros if name[0] != "_"})
    return jinja


def _name(source: str) -> str:
    """Jinja keeps the compiled code only of templates that it loads by name."""
    name = sha256(source.encode()).hexdigest()[:20]
    _SOURCES[name] = source
    return name

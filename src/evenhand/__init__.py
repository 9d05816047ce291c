"""Evenhand: a discrimination audit that runs inside the database."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from evenhand.errors import DataError, EvenhandError, SettingsError

if TYPE_CHECKING:
    from evenhand.api import audit
    from evenhand.repairing import compare_repairs, repair
    from evenhand.results import Results, open_results

__version__ = "0.2.0"
__all__ = [
    "DataError",
    "EvenhandError",
    "Results",
    "SettingsError",
    "audit",
    "compare_repairs",
    "open_results",
    "repair",
]

# Imported on first use, so that `evenhand --help` doesn't wait for DuckDB and sqlglot.
_HOMES = {
    "audit": "api",
    "repair": "repairing",
    "compare_repairs": "repairing",
    "Results": "results",
    "open_results": "results",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'evenhand' has no attribute {name!r}")
    return getattr(import_module(f"evenhand.{_HOMES[name]}"), name)

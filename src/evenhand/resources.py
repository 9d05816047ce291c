"""Where the bundled sql/, macros/ and seeds/ folders are."""

from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the folders inside the package; a checkout has them at its top.
ROOT = _PACKAGE if (_PACKAGE / "sql").is_dir() else _PACKAGE.parents[1]

DEFAULT_SETTINGS_FILE = Path("audit.yml")
DEFAULT_DATABASE = Path("evenhand.duckdb")
DEMO_DATABASE = Path("evenhand_demo.duckdb")  # apart, so that a demo never replaces real results

HISTORY = ("runs", "finding_history")  # the only results that a run can't make again


def bundled_yaml(text: str | bytes) -> Any:
    """Evenhand's own YAML needs none of the checks that a user's gets, so libyaml may read it."""
    import yaml

    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))

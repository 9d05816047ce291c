"""The measures as SQL functions, installed beside the results for any DuckDB client to call."""

from dataclasses import dataclass
from functools import cache

from evenhand.project import project_file
from evenhand.resources import ROOT, bundled_yaml
from evenhand.templating import template


@dataclass(frozen=True)
class Function:
    name: str
    parameters: list[str]
    description: str
    sql: str

    @property
    def definition(self) -> str:
        return f"{self.name}({', '.join(self.parameters)}) as {self.sql}"


@cache
def functions() -> list[Function]:
    source = (ROOT / "macros" / "functions.yml.jinja").read_text(encoding="utf-8")
    declared = bundled_yaml(template(source, "duckdb").render(columns=project_file()["columns"]))
    return [Function(name, **keys) for name, keys in declared.items()]

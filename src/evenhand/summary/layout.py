"""A small table of figures, as the summary and the explanations print it."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from evenhand.wording import plain, plural


def ruled_table() -> Table:
    return Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)


def figures(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> RenderableType:
    """After a blank line: names in the first column, and figures in the others."""
    table = ruled_table()
    table.add_column(Text(plain(headings[0])), overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    return Padding(table, (1, 0, 0, 0), expand=False)


def rest(n_groups: int, table: str) -> str:
    """To end the note under a table that lists only the first groups."""
    return f" {plural(n_groups, 'more group')} in {table}." if n_groups > 0 else ""

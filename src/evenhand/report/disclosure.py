"""Which groups' counts may be printed, so that no small group's follow from the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple


class Cell(NamedTuple):
    is_adverse: bool
    n: int


@dataclass(frozen=True)
class Population:
    cells: frozenset[int]
    is_crossed: bool = False
    is_group: bool = True  # and so secret, if it is small; a total isn't
    has_rate: bool = True  # else only its size is printed


@dataclass(frozen=True)
class Counts:
    """`rough` counts are sums of printed ones, so they give nothing more away."""

    precision: Literal["exact", "rough", "withheld", "small"]
    n: int = 0
    adverse: int = 0


def disclose(
    populations: Sequence[Population], cells: Mapping[int, Cell], min_group: int
) -> dict[Population, Counts]:
    """Earlier populations are the last to be refused, but crossings give way to whole groups."""
    truths = {population: count(population.cells, cells) for population in populations}
    small = [population for population, counts in truths.items() if 0 < counts.n < min_group]
    if not any(population.is_group for population in small):
        return truths
    from evenhand.report.ledger import Ledger  # NumPy is slow to import

    ledger = Ledger(list(truths), cells, small, min_group)
    hidden = {population: Counts("small") for population in small if population.is_group}
    others = sorted((p for p in truths if p not in hidden), key=lambda p: p.is_crossed)
    refused = [population for population in others if not ledger.admit(population)]
    estimates = {p: ledger.estimate(p, truths[p]) for p in refused}
    return truths | estimates | hidden


def count(ids: frozenset[int], cells: Mapping[int, Cell]) -> Counts:
    members = [cells[cell_id] for cell_id in ids]
    adverse = sum(cell.n for cell in members if cell.is_adverse)
    return Counts("exact", sum(cell.n for cell in members), adverse)

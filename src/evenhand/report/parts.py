"""Counts of groups within a context, and the sums and differences that a reader can make."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

Item = tuple[str, str]  # an attribute and a value


class Part(NamedTuple):
    """The people of some cells within a context."""

    cells: frozenset[int]
    context: frozenset[Item]
    n: int
    adverse: int

    @property
    def attributes(self) -> frozenset[str]:
        return frozenset(dict(self.context))


Table = dict[frozenset[int], dict[str, Part]]  # by a group's cells and an attribute's value
Printed = Mapping[frozenset[Item], Sequence[Part]]  # by context


def across_groups(sides: Sequence[Part]) -> Iterator[Part]:
    """Groups in one context, their sums, and what the groups within one of these leave of it."""
    for outer in [*sides, *_sums(sides)]:
        yield outer
        for inner in _sums(side for side in sides if side.cells < outer.cells):
            yield less(outer, [inner])._replace(cells=outer.cells - inner.cells)


def outside_both(printed: Printed, overlap: frozenset[Item]) -> Iterator[Part]:
    """Those in neither of two contexts, where the context that is their overlap is printed too."""
    wider = [context for context in printed if context < overlap]
    for first, second in combinations(wider, 2):
        if first | second == overlap:
            contexts = first & second, first, second, overlap
            sides = [{side.cells: side for side in printed.get(it, [])} for it in contexts]
            for cells in set(sides[0]).intersection(*sides):
                whole, one, other, both = (side[cells] for side in sides)
                yield less(whole, [one, less(other, [both])])


def across_values(printed: Printed, wider: frozenset[Item], attribute: str) -> Iterator[Part]:
    """What the groups leave of one another, where a context is divided by the attribute."""
    wholes = printed.get(wider, [])
    by_value = {
        value: sides
        for context, sides in printed.items()
        if len(context) == len(wider) + 1 and wider < context
        for name, value in context - wider
        if name == attribute
    }
    table: Table = {whole.cells: {} for whole in wholes}
    for value, sides in by_value.items():
        for side in sides:
            table.setdefault(side.cells, {})[value] = side
    values = frozenset(by_value)
    while True:
        for sides in _slices(wholes, table, values):
            yield from across_groups(sides)
        if not _fill_in(wholes, table, values):
            return


def _slices(wholes: Sequence[Part], table: Table, values: frozenset[str]) -> Iterator[list[Part]]:
    """For some sets of values, the groups that are known for each of them, or each other one."""
    unknowns = (values.difference(known) for known in table.values())
    for chosen in {*(frozenset({value}) for value in values), *unknowns}:
        sides = []
        for whole in wholes:
            known = table[whole.cells]
            if chosen and chosen <= known.keys():
                sides.append(_total([known[value] for value in chosen]))
            elif values - chosen <= known.keys():
                sides.append(less(whole, [known[value] for value in values - chosen]))
        yield sides


def _fill_in(wholes: Sequence[Part], table: Table, values: frozenset[str]) -> bool:
    """Add the counts that follow from a row or a column of the table, if it has every value."""
    n_before = sum(map(len, table.values()))
    for value in sorted(values):
        for part in across_groups([known[value] for known in table.values() if value in known]):
            table.get(part.cells, {}).setdefault(value, part)
    for whole in wholes:
        known = table[whole.cells]
        if len(missing := values.difference(known)) == 1:
            known[min(missing)] = less(whole, list(known.values()))
    return sum(map(len, table.values())) > n_before


def less(whole: Part, parts: Sequence[Part]) -> Part:
    n, adverse = sum(part.n for part in parts), sum(part.adverse for part in parts)
    return Part(whole.cells, whole.context, whole.n - n, whole.adverse - adverse)


def _total(parts: Sequence[Part]) -> Part:
    cells = frozenset().union(*(part.cells for part in parts))
    n, adverse = sum(part.n for part in parts), sum(part.adverse for part in parts)
    return Part(cells, parts[0].context, n, adverse)


def _sums(sides: Iterable[Part]) -> list[Part]:
    """Groups that are apart, added up: as a rule one sum for each grouping, such as the races."""
    sums: list[Part] = []
    for side in sides:
        for i, total in enumerate(sums):
            if total.cells.isdisjoint(side.cells):
                sums[i] = _total([total, side])
                break
        else:
            sums.append(side)
    return sums

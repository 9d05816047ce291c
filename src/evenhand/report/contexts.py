"""Which counts within contexts may be printed, so that a few people's don't follow from them.

A reader can take a part from a wider one, or several parts that differ in one attribute, and can
add and subtract groups in the same context. The stored results don't say how contexts overlap, so
parts are taken to nest, or to be apart, whenever their items and their counts allow it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from types import SimpleNamespace

from evenhand.report.masks import SIDES, Masks
from evenhand.report.parts import (
    Item,
    Part,
    Printed,
    across_groups,
    across_values,
    less,
    outside_both,
)

NAMED = ""  # an attribute that every named context has, so that any two may nest

_MOST_SUMS = 10_000  # with more ways to add some parts up, one is taken to leave a few


class Contexts:
    """Remembers the counts that were admitted, and what follows from them."""

    def __init__(self, masks: Masks, broad: Set[Item] = frozenset()) -> None:
        """`broad` are the ranges and concepts: the items that may include others."""
        self._masks = masks
        self._broad = broad
        wholes = [self._whole(cells) for cells in masks.exact_sides()]
        self._printed: dict[frozenset[Item], list[Part]] = {frozenset(): wholes}
        # With what follows from them within each context, by their attributes.
        self._known: dict[frozenset[str], set[Part]] = defaultdict(set, {frozenset(): {*wholes}})
        # For a part and an attribute: its largest known piece with each value.
        self._pieces: dict[tuple[Part, str], dict[str, Part]] = {}

    def sides(self, comparison: str, items: Mapping[str, str], row: SimpleNamespace) -> list[Part]:
        """The two parts that a row's two-by-two table counts."""
        context, counts = frozenset(items.items()), vars(row)
        cells = {side: self._masks.cells(comparison, side) for side in SIDES}
        return [Part(cells[s], context, counts[f"n_{s}"], counts[f"adverse_{s}"]) for s in SIDES]

    def admit(self, parts: list[Part]) -> bool:
        """Whether all of these may be printed. If so, they are taken to be."""
        if self._masks.min_group <= 1:
            return True
        printed: dict[frozenset[Item], list[Part]] = {}
        for part in (part for part in parts if part.context):
            sides = printed.setdefault(part.context, [*self._printed.get(part.context, [])])
            if part not in sides:
                sides.append(part)
        implied = {part for sides in printed.values() for part in across_groups(sides) if part.n}
        if self._any_few(implied) or self._any_few(self._with_others(printed)):
            return False
        implied |= {self._whole(part.cells) for part in implied}
        new = {part for part in implied if part not in self._known[part.attributes]}
        pieces: dict[tuple[Part, str], dict[str, Part]] = {}
        for outer, inner in self._nestings(new):
            if self._any_few([less(outer, [inner])]):
                return False
            for attribute, value in inner.context:
                if (key := (outer, attribute)) not in pieces:
                    pieces[key] = dict(self._pieces.get(key, {}))
                pieces[key][value] = max(inner, pieces[key].get(value, inner), key=_size)
        if any(self._leave_few(outer, name, them) for (outer, name), them in pieces.items()):
            return False
        self._printed |= printed
        self._pieces |= pieces
        for part in new:
            self._known[part.attributes].add(part)
        return True

    def _with_others(self, added: Printed) -> Iterator[Part]:
        """What follows from these contexts, with those that differ in a value or overlap them."""
        printed = {**self._printed, **added}
        for context in added:
            for item in context:
                yield from across_values(printed, context - {item}, item[0])
            for overlap in filter(context.issubset, printed):
                yield from outside_both(printed, overlap)

    def _nestings(self, new: set[Part]) -> Iterator[tuple[Part, Part]]:
        """Each new part with every part that may hold it, or lie in it: the outer one first."""
        for part in new:
            own = part.attributes
            related = (
                parts
                for theirs, parts in self._known.items()
                if own <= theirs or theirs <= own or NAMED in own | theirs
            )
            for other in new.union(*related) - {part}:
                if self._may_hold(other, part):
                    yield other, part
                if self._may_hold(part, other):
                    yield part, other

    def _may_hold(self, outer: Part, inner: Part) -> bool:
        if not (inner.context and inner.n <= outer.n and inner.cells <= outer.cells):
            return False
        wider, narrower = outer.attributes, inner.attributes
        if NAMED in wider:  # its condition may be an `or`
            return not wider.isdisjoint(narrower)
        others = outer.context - inner.context
        return wider <= narrower and (NAMED in narrower or others <= self._broad)

    def _leave_few(self, outer: Part, attribute: str, pieces: Mapping[str, Part]) -> bool:
        """Whether some pieces that differ in the attribute come within a few people of the part."""
        if NAMED in outer.attributes and attribute not in outer.attributes:
            return False
        later = sum(piece.n for piece in pieces.values())
        rests = {outer}
        for piece in sorted(pieces.values(), key=_size, reverse=True):
            later -= piece.n
            rests |= {less(rest, [piece]) for rest in rests}
            rests = {r for r in rests if 0 <= r.adverse <= r.n < later + self._masks.min_group}
            if len(rests) > _MOST_SUMS:
                return True
        return self._any_few(rests)

    def _any_few(self, parts: Iterable[Part]) -> bool:
        """Counts that no people could have come of parts that don't nest."""
        return any(0 <= part.adverse <= part.n and self._masks.are_few(part.n) for part in parts)

    def _whole(self, cells: frozenset[int]) -> Part:
        counts = self._masks.count(cells)
        return Part(cells, frozenset(), counts.n, counts.adverse)


def _size(part: Part) -> tuple[int, int, list[int]]:
    """Ties are broken, so that the order of a set decides nothing."""
    return part.n, part.adverse, sorted(part.cells)

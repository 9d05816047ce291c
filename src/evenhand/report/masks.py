"""What may be shown of each compared group, and of its parts."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from types import SimpleNamespace

from evenhand.errors import EvenhandError
from evenhand.report.disclosure import Cell, Counts, Population, count, disclose
from evenhand.report.figures import Veiled, veil
from evenhand.stored import Stored

SIDES = ("protected", "reference")

Rows = list[SimpleNamespace]


class Masks:
    def __init__(
        self, stored: Stored, groups: Rows, harmed: set[str], highest: list[int], min_group: int
    ) -> None:
        """`groups` are rows of row_accounting, and `harmed` names those with adverse impact.

        `highest` are the categories of the selection rates that the others' ratios depend on.
        """
        if groups and stored.lacks("report_sides"):
            raise EvenhandError(
                "These results lack the stages that say who is in each group.\nRun the audit again."
            )
        self.min_group = min_group
        cells = {row.cell_id: Cell(row.is_adverse, row.n) for row in stored.rows("report_cells")}
        self._cells = cells
        names = {group.comparison_id: group.comparison for group in groups}
        sides = stored.rows("report_sides") if groups else []
        n_groupings = len({row.grouping_id for row in sides})
        self._sides = {
            (names[row.comparison_id], row.side): _population(row, row.side, n_groupings)
            for row in sides
        }
        self._categories = {
            row.category_id: _population(
                row, "unknown" if row.is_unknown else "category", n_groupings
            )
            for row in stored.rows("report_categories")
        }
        everyone = Population(frozenset(cells), is_group=False, has_rate=False)
        self._counts = disclose(
            [*self._by_priority(groups, harmed, highest), everyone], cells, min_group
        )
        self.total = self._counts[everyone]
        self.hides_comparisons = self.total.precision != "exact" or any(
            self.precision(name) != "exact" for name in names.values()
        )
        self.is_masking = any(counts.precision != "exact" for counts in self._counts.values())
        self._shown_parts: dict[Hashable, dict[frozenset[int], dict[str, int]]] = defaultdict(dict)

    def side(self, comparison: str, side: str) -> Counts:
        population = self._sides.get((comparison, side))
        return self._counts[population] if population else Counts("exact")

    def category(self, category_id: int) -> Counts:
        return self._counts[self._categories[category_id]]

    def cells(self, comparison: str, side: str) -> frozenset[int]:
        return self._sides[comparison, side].cells

    def count(self, cells: frozenset[int]) -> Counts:
        """The truth, which is for checks and never for the page."""
        return count(cells, self._cells)

    def exact_sides(self) -> list[frozenset[int]]:
        sides = [side for side in self._sides.values() if side.has_rate]
        return list({s.cells: None for s in sides if self._counts[s].precision == "exact"})

    def precision(self, comparison: str) -> str:
        """That of the comparison's more hidden side."""
        precisions = (self.side(comparison, side).precision for side in SIDES)
        return max(precisions, key=["exact", "rough", "withheld", "small"].index)

    def are_few(self, *sizes: int) -> bool:
        return any(0 < n < self.min_group for n in sizes)

    def rows(self, rows: Rows, labels: Sequence[str], shares: Sequence[str] = ()) -> Rows:
        """Rows about comparisons: of a rough one, only these fields; of a withheld one, none."""
        return [
            row if precision == "exact" else veil(row, ["comparison", *labels], shares)
            for row in rows
            if (precision := self.precision(row.comparison)) in ("exact", "rough")
        ]

    def shares(self, row: SimpleNamespace, labels: Sequence[str], shares: Sequence[str]) -> Veiled:
        """A row's shares without its counts. They are rough where any count is hidden."""
        labels = ["comparison", *labels]
        return (
            veil(row, labels, shares) if self.hides_comparisons else veil(row, [*labels, *shares])
        )

    def parts(self, whole: SimpleNamespace, parts: Rows, label: str, division: Hashable) -> Rows:
        """The parts of a whole that aren't small, and don't leave a small remainder.

        A reference is divided once for each comparison, so `division` remembers what was shown.
        Groups that overlap aren't divided alike: in any part, women and men less the large races
        would give a small one's figures, such as one person's pay.
        """
        divided = self._shown_parts[division]
        cells = [self.cells(whole.comparison, side) for side in SIDES]
        others = [other for other, sizes in divided.items() if sizes and other not in cells]
        if self.min_group > 1 and any(own & other for own in cells for other in others):
            return []
        sides = [divided.setdefault(own, {}) for own in cells]
        shown = set()
        for part in sorted(parts, key=lambda part: -min(part.n_protected, part.n_reference)):
            sizes = [{getattr(part, label): getattr(part, f"n_{side}")} for side in SIDES]
            rests = [
                getattr(whole, f"n_{side}") - sum((earlier | size).values())
                for side, earlier, size in zip(SIDES, sides, sizes, strict=True)
            ]
            if not self.are_few(part.n_protected, part.n_reference, *rests):
                shown.add(getattr(part, label))
                for earlier, size in zip(sides, sizes, strict=True):
                    earlier |= size
        return [part for part in parts if getattr(part, label) in shown]

    def _by_priority(self, groups: Rows, harmed: set[str], highest: list[int]) -> list[Population]:
        """What comes last is the first to be given roughly, which harms a large group least."""
        names = [
            group.comparison
            for group in sorted(groups, key=lambda group: group.n_protected)
            if not self.are_few(group.n_protected, group.n_reference)
        ]
        rest = [*self._categories.values(), *self._sides.values()]
        return [
            *(self._sides[name, "reference"] for name in names),
            *(self._sides[name, "protected"] for name in names if name in harmed),
            *(self._categories[category_id] for category_id in highest),
            *(self._sides[name, "protected"] for name in names),
            *sorted(rest, key=lambda population: not population.has_rate),
        ]


def _population(row: SimpleNamespace, kind: str, n_groupings: int) -> Population:
    """The rows of unknown group are guarded too if another grouping would give their figures."""
    has_rate = kind not in ("unknown", "other")
    is_group = has_rate or (not row.is_crossed and (kind == "other" or n_groupings > 1))
    return Population(frozenset(row.cells), row.is_crossed, is_group, has_rate)

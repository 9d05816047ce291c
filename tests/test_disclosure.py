"""No sum or difference of the counts that are printed gives a small group's."""

from itertools import combinations, permutations, product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.linalg import null_space

from evenhand.report.contexts import Contexts
from evenhand.report.disclosure import Cell, Counts, Population, disclose
from evenhand.report.parts import Part

LEAST = 10


def tabulate(table):
    """A table's cells, and its margins and crossings. Its last axis is the decision."""
    places = [place for place in np.ndindex(table.shape) if table[place[:-1]].any()]
    cells = {i: Cell(not place[-1], int(table[place])) for i, place in enumerate(places)}
    populations = {}
    for n_axes in (1, 2):
        for axes in combinations(range(table.ndim - 1), n_axes):
            for values in product(*(range(table.shape[axis]) for axis in axes)):
                key = tuple(zip(axes, values, strict=True))
                ids = [i for i, place in enumerate(places) if all(place[a] == v for a, v in key)]
                if ids:
                    populations[key] = Population(frozenset(ids), n_axes > 1)
    populations["total"] = Population(frozenset(cells), is_group=False, has_rate=False)
    return cells, populations


def shown(table):
    cells, populations = tabulate(np.array(table))
    counts = disclose(list(populations.values()), cells, LEAST)
    return {key: counts[population] for key, population in populations.items()}


def sums(population, cells):
    size = np.array([float(i in population.cells) for i in cells])
    adverse = size * [cell.is_adverse for cell in cells.values()]
    return [size, adverse, size - adverse] if population.has_rate else [size]


@st.composite
def tables(draw):
    shape = draw(st.sampled_from([(5,), (2, 4), (3, 3), (2, 2, 3)]))
    sizes = st.sampled_from([0, 0, 1, 2, 4, 30, 200, 700])
    n = 2 * int(np.prod(shape))
    return np.reshape([500, *draw(st.lists(sizes, min_size=n - 1, max_size=n - 1))], (*shape, 2))


@settings(max_examples=200)
@given(tables())
def test_the_printed_counts_leave_every_small_group_open(table):
    cells, populations = tabulate(table)
    counts = disclose(list(populations.values()), cells, LEAST)
    # The reader is taken to know which cells are empty, but for those of the small groups.
    secret = {i for p, count in counts.items() if count.precision == "small" for i in p.cells}
    cells = {i: cell for i, cell in cells.items() if cell.n or i in secret}
    truth = np.array([cell.n for cell in cells.values()])
    exact = [row for p, c in counts.items() if c.precision == "exact" for row in sums(p, cells)]
    unknowns = null_space(np.array([truth * 0, *exact]))  # the changes that no count would show
    for population, count in counts.items():
        size, *decisions = sums(population, cells)
        if population.is_group and size @ truth < LEAST:
            assert count == Counts("small")
            for row in [size, *decisions]:
                assert np.abs(row @ unknowns).sum() > 1e-6
        elif count.precision == "exact":
            assert count.n == size @ truth
        elif count.precision == "rough":
            assert abs(count.n - size @ truth) <= count.n * (0.1 if population.has_rate else 0.5)


def test_rough_counts_are_the_same_whatever_the_small_group_holds():
    """Two tables that differ in the small group, and agree in all that is exact, look alike."""

    def by_sex_and_race(adverse, favourable):
        women = [[100, 200], [150 - adverse, 250 - favourable], [adverse, favourable]]
        return shown([women, [[100, 200], [120, 280], [0, 0]]])

    first = by_sex_and_race(1, 0)
    assert first == by_sex_and_race(0, 9) == by_sex_and_race(4, 3)
    assert first[((1, 1),)] == Counts("rough", 800, 270)


def test_two_small_groups_do_not_cover_for_each_other():
    assert shown([[40, 60], [50, 50], [1, 0], [0, 1]])["total"] == Counts("rough", 200)


def test_the_cover_must_hold_both_decisions():
    """Else everyone in the small group would be known to have had the other one."""
    counts = shown([[[50, 50], [0, 100], [0, 3]], [[50, 50], [0, 100], [0, 0]]])
    margins = [counts[(key,)].precision for key in [(0, 0), (0, 1), (1, 0)]]
    assert margins != ["exact"] * 3


def test_a_small_crossing_costs_no_whole_group_its_figures():
    counts = shown([[[50, 50], [30, 40], [1, 1]], [[50, 50], [30, 40], [5, 4]]])
    assert {c.precision for key, c in counts.items() if len(key) != 2} == {"exact"}


def test_without_a_small_group_nothing_is_masked():
    assert {counts.precision for counts in shown([[0, 10], [10, 0]]).values()} == {"exact"}


class Margins:
    """What `Contexts` asks of the masks, for people by sex, race, value and decision."""

    min_group = LEAST

    def __init__(self, table):
        self.table = table.reshape(-1, *table.shape[2:])
        ids = np.arange(len(self.table)).reshape(table.shape[:2])
        self.sexes, self.races = ([frozenset(row.tolist()) for row in it] for it in (ids, ids.T))

    def exact_sides(self):
        return [*self.sexes, *self.races]

    def count(self, cells, values=slice(None)):
        people = self.table[sorted(cells)][:, values]
        return Counts("exact", int(people.sum()), int(people[..., 0].sum()))

    def are_few(self, *sizes):
        return any(0 < n < LEAST for n in sizes)


def recoverable(table, regions):
    """By brute force, the sets of a few people that sums and differences of the regions give."""
    sizes = table.sum(axis=-1).ravel()
    unknowns = null_space(np.array([region.ravel() for region in regions]))
    small = np.flatnonzero(sizes < LEAST)
    choices = np.array(list(product([0, 1], repeat=len(small))))
    is_few = (choices @ sizes[small] > 0) & (choices @ sizes[small] < LEAST)
    return choices[is_few & (np.abs(choices @ unknowns[small]).sum(axis=1) < 1e-6)]


def admitted_regions(seed):
    """Offers each comparison's counts for some of an attribute's values, in a random order."""
    random = np.random.default_rng(seed)
    shape = (2, random.integers(2, 5), random.integers(2, 4), 2)
    table = random.integers(20, 400, shape)
    for _ in range(2):
        sexes = slice(None) if random.random() < 0.5 else random.integers(2)
        races = slice(None) if sexes != slice(None) else random.integers(1, shape[1])
        thin = sexes, races, random.integers(1, shape[2])
        table[thin] = random.random(table[thin].shape) < 0.5
    masks = Margins(table)
    contexts = Contexts(masks)

    def region(cells, values=slice(None)):
        inside = np.zeros(masks.table.shape[:2])
        inside[sorted(cells), values] = 1
        return inside

    regions = list(map(region, masks.exact_sides()))
    comparisons = [masks.sexes, *([race, masks.races[0]] for race in masks.races[1:])]
    offers = list(product(comparisons, range(shape[2])))
    for i in random.permutation(len(offers)):
        sides, value = offers[i]
        counts = [masks.count(cells, value) for cells in sides]
        context = frozenset({("desk", str(value))})
        parts = [Part(s, context, c.n, c.adverse) for s, c in zip(sides, counts, strict=True)]
        if contexts.admit(parts):
            regions += [region(cells, value) for cells in sides]
    return table, regions


def test_counts_by_an_attribute_give_no_few_people_away():
    n_admitted = 0
    for seed in range(200):
        table, regions = admitted_regions(seed)
        assert not len(recoverable(table, regions)), seed
        n_admitted += len(regions) - sum(table.shape[:2])
    assert n_admitted > 200 * 4


def test_two_contexts_and_their_overlap_leave_no_few_outside():
    """Of 600 women, 400 own and 300 work. If 101 do both, one does neither; if 150, fifty."""
    masks = Margins(np.full((2, 2, 1, 2), 150))
    owns, works = ("home", "owned"), ("work", "yes")
    for n_both, is_safe in (101, False), (150, True):
        sizes = {(owns,): 400, (works,): 300, (owns, works): n_both}
        parts = [Part(masks.sexes[0], frozenset(items), n, n // 2) for items, n in sizes.items()]
        for order in permutations(parts):
            contexts = Contexts(masks)
            assert [contexts.admit([part]) for part in order] == [True, True, is_safe]

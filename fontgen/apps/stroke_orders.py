"""Putting right the guides whose strokes are out of order, or run backward.

A dictionary names the kind of each stroke of a character in turn. A guide is in doubt where one of
its strokes has the shape of another kind. It is then put together again from components, as the
guides that are in no doubt write them, in whichever order spells out the dictionary's kinds. The
dictionary has slips too, so the new order is taken only if other characters bear it out as well as
they do the old one. Costs are in nats.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from warnings import catch_warnings

import numpy as np
from scipy.cluster.vq import kmeans2, vq

from fontgen.core.ink import Array, Ink
from fontgen.methods.deriving.components import find_components
from fontgen.methods.structure.knots import knots_of
from fontgen.methods.structure.stroke_table import Strokes

KINDS = "hspnz"  # 横, 竖, 撇, 捺 or 点, and 折
SHAPES = 700  # groups of like strokes, in each of which the kinds are counted
UNSEEN = 0.1  # of a stroke: added to every count
DOUBTFUL = 2.5  # the cost of a kind, from which a stroke is in doubt
COMPONENT = 2.0  # for each run of strokes, so that few and long ones are chosen
OWN = 0.45  # for each stroke in a run that only the doubted guide itself vouches for
LEAP = 0.7  # for each run that does not go on from where the guide's own order would
DISSENT = 1.0  # by which other characters may favour the old order
BACKWARD = 1.0  # for each stroke that is turned round
ROUNDS = 2
BEAM = 60  # orders that are kept at each length

Runs = dict[tuple[int, ...], float]
"""The cost of each series of strokes that is a component. Those past the last run backward."""


@dataclass(frozen=True)
class Shapes:
    """What kind of stroke each shape usually is."""

    centres: Array
    odds: Array
    """(SHAPES, kinds) the cost of each kind."""

    @classmethod
    def learn(cls, strokes: Ink, kinds: Array) -> Shapes:
        with catch_warnings(action="ignore"):  # an empty group does no harm
            centres, groups = kmeans2(_shapes(strokes), SHAPES, minit="points", rng=0)
        counts = np.full((SHAPES, len(KINDS)), UNSEEN)
        np.add.at(counts, (groups, kinds), 1)
        return cls(centres, -np.log(counts / counts.sum(1, keepdims=True)))

    def costs(self, ink: Ink) -> Array:
        """(strokes, kinds) how unlikely each stroke is to be of each kind."""
        return self.odds[vq(_shapes(ink), self.centres)[0]]


def in_standard_order(guides: Mapping[str, Ink], spellings: Mapping[str, str]) -> dict[str, Ink]:
    """Returns the guides that had to change. `spellings` has each character's `KINDS` in turn.

    What is put right in one round bears out the same component in the next.
    """
    changed: dict[str, Ink] = {}
    for _ in range(ROUNDS):
        changed |= _reordered({**guides, **changed}, spellings, changed)
    return changed


def _reordered(
    guides: Mapping[str, Ink], spellings: Mapping[str, str], done: Container[str]
) -> dict[str, Ink]:
    wanted = {
        c: np.array([*map(KINDS.index, spellings[c])])
        for c in guides
        if len(spellings.get(c, "")) == len(guides[c])
    }
    units = {c: guides[c].placed() for c in wanted}
    every = Ink.joined([*units.values()])
    shapes = Shapes.learn(every, np.concatenate([*wanted.values()]))
    misfits = {c: shapes.costs(units[c])[range(len(kinds)), kinds] for c, kinds in wanted.items()}
    bank = Strokes.of_each([units[c] for c in wanted if misfits[c].max() < DOUBTFUL])
    changed = {}
    for c in (c for c in wanted if misfits[c].max() >= DOUBTFUL and c not in done):
        count, both = len(units[c]), _both_ways(units[c])
        runs, costs = _components(both, misfits[c] >= DOUBTFUL, bank), shapes.costs(both)
        order = _best_order(runs, costs[:, wanted[c]].tolist())
        is_spelt = costs[order, wanted[c]].max() < DOUBTFUL
        if is_spelt and _covered(order, runs) < _covered([*range(count)], runs) + DISSENT:
            changed[c] = Ink.of(_both_ways(guides[c]).strokes[k] for k in order)
    return changed


def _shapes(ink: Ink) -> Array:
    lengths = abs(np.diff(knots_of(ink))).sum(1)
    return np.column_stack([Strokes.of(ink).headings, 0.15 * np.log(lengths + 0.05)])


def _both_ways(ink: Ink) -> Ink:
    """Its strokes, and then each of them backward."""
    return Ink.of([*ink.strokes, *(stroke[::-1] for stroke in ink.strokes)])


def _components(both: Ink, doubted: Array, bank: Strokes) -> Runs:
    """Only a stroke that is in doubt may run backward."""
    count = len(doubted)
    offered = np.flatnonzero(np.append(np.ones(count), doubted))
    clashes = (offered[:, None] % count == offered % count) @ (1 << np.arange(len(offered)))
    found = find_components(Strokes.of(Ink.of(both.strokes[k] for k in offered)), bank, clashes)
    runs = {(k,): OWN for k in offered.tolist()}
    return runs | {tuple(offered[one.strokes].tolist()): one.cost for one in found}


def _covered(order: list[int], runs: Runs) -> float:
    """The cost of the cheapest components that give this order."""
    totals = [0.0]
    for end in range(1, len(order) + 1):
        ways = (totals[k] + runs.get(tuple(order[k:end]), np.inf) for k in range(end))
        totals.append(min(ways) + COMPONENT)
    return totals[-1]


def _best_order(components: Runs, misspelt: list[list[float]]) -> list[int]:
    """`misspelt` is the cost of each stroke, forward or backward, at each place in the order."""
    count = len(misspelt[0])
    own = {tuple(range(a, b)): OWN * (b - a) for b in range(count + 1) for a in range(b)}
    begun: list[dict[frozenset[int], tuple[float, list[int]]]] = [{} for _ in range(count + 1)]
    begun[0][frozenset()] = 0.0, [-1]
    for done in range(count):
        best = sorted(begun[done].items(), key=lambda item: item[1])[:BEAM]
        for run, cost in (own | components).items():
            spelt = [misspelt[k][place] for k, place in zip(run, range(done, count), strict=False)]
            if len(spelt) < len(run) or (len(run) > 1 and max(spelt) >= DOUBTFUL):
                continue
            cost += COMPONENT + BACKWARD * sum(k >= count for k in run) + sum(spelt)
            taken, after = frozenset(k % count for k in run), begun[done + len(run)]
            for used, (before, order) in best:
                if not used & taken:
                    new = before + cost + LEAP * (run[0] != order[-1] + 1), [*order, *run]
                    after[used | taken] = min(new, after.get(used | taken, new))
    return min(begun[count].values())[1][1:]

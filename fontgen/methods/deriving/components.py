"""Finding, among the strokes that a glyph may have, runs of strokes that guided templates have.

Lengths are in ems, and costs in nats.
"""

from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.kernels import helper, kernel
from fontgen.methods.structure.knots import KNOTS
from fontgen.methods.structure.run_fit import extend_fit
from fontgen.methods.structure.stroke_table import Strokes

LONGEST = 16  # strokes in a component
ALIKE = 0.87  # the least mean cosine between two strokes of one kind
NEAR = 0.33  # the farthest that a component's first stroke may move,
RESIZED = 0.4  # or the square of the log of its scale; with its heading, the three add up
EXPECTED = 0.15  # the farthest that each later one may move beside those before it
FLAT = 0.002  # added to variances, so that a straight stroke is not scaled across itself
WORST = 0.04  # a component ends before a stroke that adds this distance, squared
RESIDUAL = 600.0  # for each stroke, times its mean squared distance once each axis is scaled
HEADING = 4.0  # for each stroke, times the mean of 1 - cos between headings
STRAINED = 0.6  # for each stroke: the cost at which a component is given up
SCALING = 1.0  # for each stroke, times the square of the log of each axis's scale
MOVING = 1.5  # for each stroke, times the squared distance that the component moves


@dataclass(frozen=True)
class Component:
    start: int
    """Its first stroke in the bank."""
    strokes: list[int]
    """The glyph's strokes that it is, in order."""
    cost: float


def find_components(strokes: Strokes, bank: Strokes, clashes: Array) -> list[Component]:
    """Finds the best source for each set of `strokes` that some run of the bank fits.

    `clashes` has, for each stroke, a bit for each other one that draws the same ink.
    """
    count = len(strokes.room)
    costs = np.full((count, LONGEST, count), np.inf)  # by first stroke, length and last stroke
    found = np.zeros((*costs.shape, LONGEST + 1), np.int64)
    cosines = bank.headings.astype(np.float32) @ strokes.headings.T.astype(np.float32)
    sides = bank.axes, bank.moments, strokes.axes, strokes.moments
    _follow(cosines, *sides, bank.room, clashes, costs, found)
    best: dict[frozenset[int], Component] = {}
    for index in np.argsort(costs, None, "stable")[: np.isfinite(costs).sum()]:
        start, *own = found.reshape(-1, LONGEST + 1)[index, : index // count % LONGEST + 2].tolist()
        best.setdefault(frozenset(own), Component(start, own, float(costs.flat[index])))
    return list(best.values())


@helper
def _spreads(moments: Array) -> Array:
    return np.sqrt(moments[:, 2] + moments[:, 3] - moments[:, 0] ** 2 - moments[:, 1] ** 2 + FLAT)


@kernel
def _follow(
    cosines: Array,
    bank: Array,
    bank_moments: Array,
    own: Array,
    own_moments: Array,
    room: Array,
    clashes: Array,
    costs: Array,
    found: Array,
) -> None:
    """Starts at every two like strokes, and adds whichever stroke best goes on as the bank does."""
    count, taken = len(costs), np.zeros(LONGEST + 1, np.int64)
    sums, tried, kept = np.zeros((2, 5)), np.zeros((2, 5)), np.zeros((2, 5))
    bank_spreads, own_spreads = _spreads(bank_moments), _spreads(own_moments)
    for j in range(len(room)):
        for first in range(count):
            dx = bank_moments[j, 0] - own_moments[first, 0]
            dy = bank_moments[j, 1] - own_moments[first, 1]
            longer = bank_spreads[j] / own_spreads[first]
            moved = (dx * dx + dy * dy) / NEAR**2 + (longer + 1 / longer - 2) / RESIZED
            if moved + (1 - cosines[j, first]) / (1 - ALIKE) > 1:
                continue
            taken[0], barred, unlike, fitted = j, 0, 0.0, 0.0
            for n in range(min(LONGEST, room[j])):
                least, best, residual, k = np.inf, -1, 0.0, j + n
                for i in range(0 if n else first, count if n else first + 1):
                    if cosines[k, i] < ALIKE or barred >> i & 1:
                        continue
                    dx = bank_moments[k, 0] - sums[0, 0] - own_moments[i, 0] + sums[0, 1]
                    dy = bank_moments[k, 1] - sums[1, 0] - own_moments[i, 1] + sums[1, 1]
                    if n and dx * dx + dy * dy > EXPECTED**2:
                        continue
                    misfit = strain = 0.0
                    for axis in range(2):
                        product = 0.0
                        for knot in range(KNOTS):
                            product += bank[axis, k, knot] * own[axis, i, knot]
                        left, scaled, moved = extend_fit(
                            sums, tried, n, axis, bank_moments[k], own_moments[i], product, FLAT
                        )
                        misfit += left
                        strain += SCALING * scaled + MOVING * moved
                    cost = (n + 1) * (RESIDUAL * misfit + strain) + HEADING * (1 - cosines[k, i])
                    if cost < least and (not n or (n + 1) * misfit - fitted < WORST**2):
                        least, best, residual = cost, i, (n + 1) * misfit
                        kept, tried = tried, kept
                if best < 0 or (n and least > STRAINED * (n + 1)):
                    break
                sums, kept = kept, sums
                fitted, taken[n + 1], barred = residual, best, barred | clashes[best]
                if least + unlike < costs[first, n, best]:
                    costs[first, n, best] = least + unlike
                    for m in range(n + 2):
                        found[first, n, best, m] = taken[m]
                unlike += HEADING * (1 - cosines[k, best])

"""Which runs of strokes in written characters have the same guide as runs in another.

Only guides are compared, never the network's layout, so that a character keeps its donors
when the network is trained again. Costs are in units of one more run.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numba import njit

from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex
from fontgen.methods.structure.knots import KNOTS, knots_of
from fontgen.methods.structure.run_fit import extend_fit

LONGEST = 14  # strokes in a run
KEPT = 4  # donors for each run of a character
TIP = 0.045  # character sizes: the end of a stroke, whose heading says whether it has a hook
TIP_SHARE = 0.2  # of the comparison of headings
UNLIKE = 0.14  # the mean of 1 - cos between headings, past which two strokes are of other kinds
HEADING = 1.5  # for each stroke, times that mean
RESIDUAL = 110.0  # for each stroke, times its mean squared distance once each axis is scaled
WORST = 0.075  # character sizes: a run ends before a stroke that adds this distance, squared
SCALING = 3.0  # for each stroke, times the square of the log of each axis's scale
MOVING = 7.0  # for each stroke, times the squared distance between the runs' centres
FILLING = 3.5  # for a stroke that no run supplies
ENDING = 1.5  # where one run ends its character and the other does not: last strokes flourish
FLAT = 0.003  # added to variances, so that a straight stroke is not scaled across itself

_WEIGHTS = np.sqrt([(1 - TIP_SHARE) / (KNOTS - 1)] * (KNOTS - 1) + [TIP_SHARE])


@dataclass(frozen=True)
class Strokes:
    """The guide strokes of one or more characters, end to end."""

    axes: Array
    """(2, strokes, KNOTS) the x and the y of their knots."""
    moments: Array
    """(strokes, 4) the means of x, y, x² and y²."""
    headings: Array
    """(strokes, 2 * KNOTS) of length 1, so that a dot product is a mean cosine."""
    room: Array
    """(strokes,) how many strokes the character has from each on."""

    @classmethod
    def of(cls, guide: Ink) -> "Strokes":
        knots, along = knots_of(guide), guide.along
        first, last = along[guide.offsets[:-1]], along[guide.offsets[1:] - 1]
        steps = np.empty_like(knots)
        steps[:, :-1] = knots[:, 1:] - knots[:, :-1]
        steps[:, -1] = knots[:, -1] - np.interp(
            np.maximum(last - TIP, first), along, as_complex(guide.xy)
        )
        headings = (steps * (_WEIGHTS / (abs(steps) + 1e-12))).view(float)
        axes = np.array([knots.real, knots.imag])
        moments = np.concatenate([axes, axes * axes]).sum(2).T.copy() / KNOTS
        return cls(axes, moments, headings, np.arange(len(knots), 0, -1))

    @classmethod
    def joined(cls, parts: Sequence["Strokes"]) -> "Strokes":
        return cls(
            np.concatenate([part.axes for part in parts], 1),
            np.concatenate([part.moments for part in parts]),
            np.concatenate([part.headings for part in parts]),
            np.concatenate([part.room for part in parts]),
        )


def find_runs(
    wanted: Strokes, bank: Strokes, handicaps: Array, kept: int = KEPT
) -> tuple[Array, Array]:
    """Finds the `kept` best donors for each run of `wanted`: their costs, and where they start.

    Both arrays are (first wanted stroke, strokes - 1, `kept`). `handicaps` is (bank strokes,
    LONGEST): what each run costs wherever it is used.
    """
    costs = np.full((len(wanted.room), LONGEST, kept), np.inf)
    starts = np.zeros(costs.shape, np.int64)
    cosines, products = wanted.headings @ bank.headings.T, wanted.axes @ bank.axes.swapaxes(1, 2)
    rooms = wanted.room, bank.room
    _extend(cosines, products, wanted.moments, bank.moments, *rooms, handicaps, costs, starts)
    return costs, starts


@njit(cache=True, error_model="numpy")
def _extend(
    cosines: Array,
    products: Array,
    wanted: Array,
    bank: Array,
    wanted_room: Array,
    bank_room: Array,
    handicaps: Array,
    costs: Array,
    starts: Array,
) -> None:
    """Starts a run at every two like strokes, and lengthens it while it fits."""
    sums = np.zeros((2, 5))
    worst = np.zeros((len(wanted), LONGEST), np.int64)  # the slot to give up next
    for i in range(len(wanted)):
        for j in range(len(bank)):
            unlike = fitted = 0.0
            for n in range(min(LONGEST, wanted_room[i], bank_room[j])):
                if cosines[i + n, j + n] < 1 - UNLIKE:
                    break
                unlike += 1 - cosines[i + n, j + n]
                residual = strain = 0.0
                for axis in range(2):
                    product = products[axis, i + n, j + n]
                    left, scaled, moved = extend_fit(
                        sums, sums, n, axis, bank[j + n], wanted[i + n], product, FLAT
                    )
                    residual += (n + 1) * left
                    strain += SCALING * scaled + MOVING * moved
                if residual - fitted > WORST**2:
                    break
                fitted = residual
                cost = HEADING * unlike + RESIDUAL * residual + (n + 1) * strain + handicaps[j, n]
                cost += ENDING * ((wanted_room[i] == n + 1) != (bank_room[j] == n + 1))
                if cost < costs[i, n, worst[i, n]]:
                    costs[i, n, worst[i, n]], starts[i, n, worst[i, n]] = cost, j
                    for slot in range(costs.shape[2]):
                        if costs[i, n, slot] > costs[i, n, worst[i, n]]:
                            worst[i, n] = slot

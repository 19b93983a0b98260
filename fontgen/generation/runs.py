"""Which runs of strokes in written characters have the same guide as runs in another.

Only guides are compared, never the network's layout, so that a character keeps its donors
when the network is trained again. Costs are in units of one more run.
"""

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.kernels import lean_kernel
from fontgen.methods.structure.knots import KNOTS
from fontgen.methods.structure.run_fit import extend_fit
from fontgen.methods.structure.stroke_table import Strokes

LONGEST = 14  # strokes in a run
KEPT = 4  # donors for each run of a character
UNLIKE = 0.14  # the mean of 1 - cos between headings, past which two strokes are of other kinds
HEADING = 1.5  # for each stroke, times that mean
RESIDUAL = 110.0  # for each stroke, times its mean squared distance once each axis is scaled
WORST = 0.075  # character sizes: a run ends before a stroke that adds this distance, squared
SCALING = 3.0  # for each stroke, times the square of the log of each axis's scale
MOVING = 7.0  # for each stroke, times the squared distance between the runs' centres
FILLING = 3.5  # for a stroke that no run supplies
ENDING = 1.5  # where one run ends its character and the other does not: last strokes flourish
FLAT = 0.003  # added to variances, so that a straight stroke is not scaled across itself


def find_runs(
    wanted: Strokes, bank: Strokes, handicaps: Array, kept: int = KEPT
) -> tuple[Array, Array]:
    """Finds the `kept` best donors for each run of `wanted`: their costs, and where they start.

    Both arrays are (first wanted stroke, strokes - 1, `kept`), the cheapest first. `handicaps` is
    (bank strokes, LONGEST): what each run costs wherever it is used.
    """
    costs = np.full((len(wanted.room), LONGEST, kept), np.inf)
    starts = np.zeros(costs.shape, np.int64)
    cosines = wanted.coarse_headings @ bank.coarse_headings.T
    own = wanted.axes, bank.axes, wanted.moments, bank.moments, wanted.room, bank.room
    scratch = np.zeros((2, 5)), np.empty(len(bank.room), np.int64)
    _extend(cosines, *own, handicaps, costs, starts, *scratch)
    return costs, starts


@lean_kernel
def _extend(
    cosines: Array,
    wanted_axes: Array,
    bank_axes: Array,
    wanted: Array,
    bank: Array,
    wanted_room: Array,
    bank_room: Array,
    handicaps: Array,
    costs: Array,
    starts: Array,
    sums: Array,
    hopeful: Array,
) -> None:
    """Starts a run at every two like strokes, and lengthens it while it fits."""
    for i in range(len(wanted)):
        count = 0
        for j in range(len(bank)):  # no branches, since the processor would often guess them wrong
            hopeful[count] = j
            count += cosines[i, j] >= 1 - UNLIKE
        for k in range(count):
            j = hopeful[k]
            least = HEADING * (1 - cosines[i, j]) + handicaps[j, 0]
            least += MOVING * ((bank[j, 0] - wanted[i, 0]) ** 2 + (bank[j, 1] - wanted[i, 1]) ** 2)
            longer = min(wanted_room[i], bank_room[j]) > 1 and cosines[i + 1, j + 1] >= 1 - UNLIKE
            if not longer and least > costs[i, 0, -1]:
                continue
            unlike = fitted = 0.0
            for n in range(min(LONGEST, wanted_room[i], bank_room[j])):
                if cosines[i + n, j + n] < 1 - UNLIKE:
                    break
                unlike += 1 - cosines[i + n, j + n]
                residual = strain = 0.0
                for axis in range(2):
                    product = 0.0
                    for knot in range(KNOTS):
                        product += wanted_axes[axis, i + n, knot] * bank_axes[axis, j + n, knot]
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
                for slot in range(costs.shape[2] - 1, -1, -1):
                    if not cost < costs[i, n, slot]:
                        break
                    if slot + 1 < costs.shape[2]:
                        costs[i, n, slot + 1] = costs[i, n, slot]
                        starts[i, n, slot + 1] = starts[i, n, slot]
                    costs[i, n, slot], starts[i, n, slot] = cost, j

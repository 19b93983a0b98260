"""How wide the pen writes at each point of a flowing line. Lengths are ems."""

import numpy as np

from fontgen.core.flow import SPACING
from fontgen.core.ink import UNMEASURED, Array, Ink
from fontgen.core.pen import THINNING
from fontgen.core.plane import as_complex, lean_kernel

ROOMY = 4.0  # a character has the full pen while its line is at most this many times its size
SMALLEST = 0.55  # anything smaller counts as this size, so that letters and marks weigh alike
THINNEST = 0.66  # pens: a dense character any lighter looks pale beside its neighbours
WIDTH_RANGE = (0.35, 2.5)  # pens: a stroke neither vanishes nor floods, whatever was measured
FINEST = 0.008  # no line is thinner, so that its two sides stay apart in whole font units
DOT = 1.4  # pens across a dot, which would look faint at a line's width
DOT_LENGTH = 0.04  # a stroke's claim to that width fades out over this length

REACH = 4  # points on either side over which direction and measured width are averaged
LANDING = 0.14  # extra width where the pen lands,
LANDING_LENGTH = 0.12  # and the length over which it fades
PULL = 0.1  # extra width of a downstroke; an upstroke, which is mostly a join, loses twice that
STOP_LIFT = 0.1  # the share of width lost at the end of a stroke to the right or down (横, 竖),
SWEEP_LIFT = 0.5  # and of one that leaves to the left or up (撇, 提, hooks),
LIFT_LENGTH = 0.22  # over this length at most


def widths(line: Ink, pen: float, thinning: float = THINNING) -> Array:
    """(n,) the width at each point of `line`, which comes from `flow`."""
    return np.maximum(pen * weight(line, thinning) * profile(line), FINEST)


def profile(line: Ink) -> Array:
    """(n,) the width at each point in pens, before a crowded character is thinned."""
    shape = np.empty(len(line.points))
    _profile(as_complex(line.xy), line.points[:, 2].copy(), line.steps, line.offsets, shape)
    return shape


def weight(line: Ink, thinning: float = THINNING) -> float:
    """The share of the pen that leaves this character's counters open."""
    return max(crowding(line) ** -thinning, THINNEST)


def crowding(line: Ink) -> float:
    """How many times too long the line is for the character's size; 1 if it has room."""
    x, y = line.xy.T
    size = max(float((x.max() - x.min()) * (y.max() - y.min())) ** 0.5, SMALLEST)
    return max(line.length / size / ROOMY, 1)


@lean_kernel
def _profile(z: Array, measured: Array, steps: Array, offsets: Array, shape: Array) -> None:
    """Measured widths, steadied; or else those of a pen that lands, bears down as it pulls, and
    lifts, with a mean of 1 in each stroke."""
    for stroke in range(len(offsets) - 1):
        first, last = offsets[stroke], offsets[stroke + 1] - 1
        length = done = total = 0.0
        for i in range(first, last + 1):
            length += steps[i]
        leaving = z[last] - z[max(last - REACH, first)]
        sweep = min(max(-2 * min(leaving.real, leaving.imag) / (REACH * SPACING), 0.0), 1.0)
        lift = STOP_LIFT + (SWEEP_LIFT - STOP_LIFT) * sweep
        for i in range(first, last + 1):
            behind, ahead = max(i - REACH, first), min(i + REACH, last)
            if measured[i] == UNMEASURED:
                done += steps[i]
                down = (z[ahead].imag - z[behind].imag) / (2 * REACH * SPACING)
                lifted = max(1 - (length - done) / min(0.7 * length + SPACING, LIFT_LENGTH), 0.0)
                landed = max(1 - done / LANDING_LENGTH, 0.0)
                pressed = 1 + LANDING * landed * landed + PULL * min(down, 2 * down)
                shape[i] = pressed * (1 - lift * lifted * lifted)
                total += shape[i]
            else:
                near = 0.0
                for k in range(behind, ahead + 1):
                    near += measured[k]
                shape[i] = min(max(near / (ahead + 1 - behind), WIDTH_RANGE[0]), WIDTH_RANGE[1])
        for i in range(first, last + 1):
            own = shape[i] * (last + 1 - first) / total if total > 0 else shape[i]
            shape[i] = own + max(DOT - own, 0.0) * max(1 - length / DOT_LENGTH, 0.0)

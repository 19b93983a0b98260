"""How wide the pen writes at each point of a flowing line. Lengths are ems."""

import numpy as np

from fontgen.core.flow import SPACING
from fontgen.core.ink import UNMEASURED, Array, Ink
from fontgen.core.kernels import dot, helper, lean_kernel, norm
from fontgen.core.pen import NIBS, THINNING, Nib, PenStyle
from fontgen.core.plane import as_complex

ROOMY = 4.0  # a character has the full pen while its line is at most this many times its size
SMALLEST = 0.55  # anything smaller counts as this size, so that letters and marks weigh alike
THINNEST = 0.66  # pens: a dense character any lighter looks pale beside its neighbours
WIDTH_RANGE = (0.35, 2.5)  # pens: a stroke neither vanishes nor floods, whatever was measured
FINEST = 0.008  # no line is thinner, so that its two sides stay apart in whole font units
DOT = 1.4  # pens across a dot, which would look faint at a line's width
DOT_LENGTH = 0.04  # a stroke's claim to that width fades out over this length

REACH = 4  # points on either side over which direction and measured width are averaged
POINT_LENGTH = 0.04  # over which a pointed nib opens as it lands
SHORT = 0.3  # a shorter stroke down to the right is a dot, and ends round; a longer one is a 捺


def widths(
    line: Ink, pen: float, thinning: float = THINNING, style: PenStyle = PenStyle.GEL
) -> Array:
    """(n,) the width at each point of `line`, which comes from `flow`."""
    breadth = NIBS[style].breadth
    thinning = max(thinning, THINNING * (breadth > 1))  # the writer left no room for a broader pen
    return np.maximum(pen * breadth * weight(line, thinning) * profile(line, style), FINEST)


def profile(line: Ink, style: PenStyle = PenStyle.GEL) -> Array:
    """(n,) the width at each point in pens, before a crowded character is thinned.

    A gel pen follows the widths that were measured. Any other keeps only each stroke's mean.
    """
    measured = line.points[:, 2].copy()
    own = is_fixed(line) | (measured != UNMEASURED) & (style is PenStyle.GEL)
    shape = np.empty(len(measured))
    _profile(as_complex(line.xy), measured, own, line.steps, line.offsets, NIBS[style], shape)
    return shape


def is_fixed(line: Ink) -> Array:
    """(n,) whether a point's stroke has one width throughout, as a dash or a filled shape must."""
    low, high = (f.reduceat(line.points[:, 2], line.offsets[:-1]) for f in (np.minimum, np.maximum))
    return ((low > UNMEASURED) & (high - low < 1e-9))[line.owners]


def weight(line: Ink, thinning: float = THINNING) -> float:
    """The share of the pen that leaves this character's counters open."""
    return max(crowding(line) ** -thinning, THINNEST)


def crowding(line: Ink) -> float:
    """How many times too long the line is for the character's size; 1 if it has room."""
    return max(line.length / body_size(line) / ROOMY, 1)


def body_size(line: Ink) -> float:
    """The side of a square as large as the character's box."""
    return max(float(line.extent.prod()) ** 0.5, SMALLEST)


@lean_kernel
def _profile(
    z: Array, measured: Array, own: Array, steps: Array, offsets: Array, nib: Nib, shape: Array
) -> None:
    """A stroke's `own` widths, steadied; or else the nib's, around the stroke's mean or 1."""
    for stroke in range(len(offsets) - 1):
        first, last = offsets[stroke], offsets[stroke + 1] - 1
        length = done = total = wanted = 0.0
        for i in range(first, last + 1):
            length += steps[i]
            wanted += measured[i] if measured[i] != UNMEASURED else 1.0
        leaving = (z[last] - z[max(last - REACH, first)]) * (1 / (REACH * SPACING))
        for i in range(first, last + 1):
            behind, ahead = max(i - REACH, first), min(i + REACH, last)
            if own[i]:
                near = 0.0
                for k in range(behind, ahead + 1):
                    near += measured[k]
                shape[i] = min(max(near / (ahead + 1 - behind), WIDTH_RANGE[0]), WIDTH_RANGE[1])
            else:
                done += steps[i]
                ends = _landed(nib, done) * _lifted(nib, length, length - done, leaving)
                shape[i] = ends * _pressed(nib, z[i] - z[behind], z[ahead] - z[i])
                total += shape[i]
        for i in range(first, last + 1):
            width = shape[i] * wanted / total if total > 0 else shape[i]
            shape[i] = width + max(DOT - width, 0.0) * max(1 - length / DOT_LENGTH, 0.0)


@helper
def _landed(nib: Nib, done: float) -> float:
    fading, closed = max(1 - done / nib.landing_length, 0.0), max(1 - done / POINT_LENGTH, 0.0)
    return (1 + nib.landing * fading * fading) * (1 - nib.point * closed)


@helper
def _pressed(nib: Nib, came: complex, goes: complex) -> float:
    down = (came + goes).imag / (2 * REACH * SPACING)
    turning = (norm(came) * norm(goes) - dot(came, goes)) / (REACH * SPACING) ** 2
    return 1 + nib.pull * min(down, 2 * down) + nib.pooling * min(turning, 1.0)


@helper
def _lifted(nib: Nib, length: float, left: float, leaving: complex) -> float:
    """`left` is the length still to be drawn, and `leaving` the direction at the stroke's end."""
    sweep = min(max(-2 * min(leaving.real, leaving.imag), 0.0), 1.0)
    falling = min(max(3 * min(leaving.real, leaving.imag) - 0.3, 0.0), 1.0)
    nearness = max(1 - left / min(0.7 * length + SPACING, nib.lift_length), 0.0)
    lift = nib.stop_lift + (nib.sweep_lift - nib.stop_lift) * sweep
    pointed = falling * nib.point * max(1 - left / (0.2 * length + 1e-9), 0.0) * (length > SHORT)
    return (1 - lift * nearness * nearness) * (1 + nib.press * falling * nearness) * (1 - pointed)

"""How wide the pen writes at each point of a flowing line. Lengths are ems."""

from typing import NamedTuple

import numpy as np

from fontgen.ink import UNMEASURED, Array, Ink
from fontgen.outlines.flow import SPACING

DEFAULT_PEN = 0.048  # across a stroke of a simple character; an average one has about 0.042
ROOMY = 4.0  # a character has the full pen while its line is at most this many times its size;
THINNING = 0.45  # beyond that the pen falls with this power of the ratio, to 0.73 at twice ROOMY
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


class Pen(NamedTuple):
    width: float = DEFAULT_PEN
    thinning: float = THINNING


def widths(line: Ink, pen: float, thinning: float = THINNING) -> Array:
    """(n,) the width at each point of `line`, which comes from `flow`."""
    return np.maximum(pen * weight(line, thinning) * profile(line), FINEST)


def profile(line: Ink) -> Array:
    """(n,) the same in pens, before any thinning."""
    along = np.cumsum(line.steps)
    done = along - along[line.offsets[:-1]][line.owners]
    length = done[line.offsets[1:] - 1][line.owners]
    behind, ahead = line.neighbours(-REACH), line.neighbours(REACH)
    shape = _taper(line, line.xy[ahead] - line.xy[behind], done, length)
    measured = line.points[:, 2]
    if measured.any():
        total = np.concatenate([[0], np.cumsum(measured)])
        steady = (total[ahead + 1] - total[behind]) / (ahead + 1 - behind)
        shape = np.where(measured == UNMEASURED, shape, steady.clip(*WIDTH_RANGE))
    return shape + np.maximum(DOT - shape, 0) * np.maximum(1 - length / DOT_LENGTH, 0)


def weight(line: Ink, thinning: float = THINNING) -> float:
    """The share of the pen that leaves this character's counters open."""
    return max(crowding(line) ** -thinning, THINNEST)


def crowding(line: Ink) -> float:
    """How many times too long the line is for the character's size; 1 if it has room."""
    size = max(float(np.ptp(line.xy[:, 0]) * np.ptp(line.xy[:, 1])) ** 0.5, SMALLEST)
    return max(line.length / size / ROOMY, 1)


def _taper(line: Ink, chords: Array, done: Array, length: Array) -> Array:
    """Widths of a pen that lands, bears down as it pulls, and lifts. Each stroke's mean is 1."""
    down = chords[:, 1] / (2 * REACH * SPACING)
    leaving = chords[line.offsets[1:] - 1] / (REACH * SPACING)
    sweep = np.minimum(np.maximum(-2 * leaving.min(1), 0), 1)
    lift = (STOP_LIFT + (SWEEP_LIFT - STOP_LIFT) * sweep)[line.owners]
    lifted = np.maximum(1 - (length - done) / np.minimum(0.7 * length + SPACING, LIFT_LENGTH), 0)
    landed = np.maximum(1 - done / LANDING_LENGTH, 0)
    shape = (1 + LANDING * landed**2 + PULL * np.minimum(down, 2 * down)) * (1 - lift * lifted**2)
    means = np.add.reduceat(shape, line.offsets[:-1]) / (line.offsets[1:] - line.offsets[:-1])
    return shape / means[line.owners]

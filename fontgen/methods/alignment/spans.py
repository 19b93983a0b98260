"""How well each stroke of a template fits each span of a sample's ink, by dynamic time warping.

Both are cut into short segments of about one length. Costs are in units of one segment that runs
at right angles to its partner.
"""

from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.core.kernels import kernel
from fontgen.core.plane import squared_distances

ASTRAY = 0.17  # the distance, in character sizes, that costs as much as a right angle
STRETCH = 0.12  # for each segment that shares its partner with the one before
LIFT = 2.5  # for lifting the pen in the middle of a stroke
BACKWARD = 0.3  # for each segment of a stroke that is written from its end, and five times once
MISSING = 0.75  # for each segment of a stroke that was not written,
MISSING_STROKE = 2.0  # and once for the stroke, so that a dot counts too
LOOSE = 0.4  # for each segment of ink that is no stroke: a ligature or a tail
CUT = 0.35  # for a stroke that starts or ends while the pen stays down
FARTHEST = 2.5  # the cost at which a segment is no place for a stroke to start


@dataclass(frozen=True)
class Segments:
    starts: Array
    """(s,) the point at which each begins."""
    middles: Array
    headings: Array
    """(s, 2) each."""
    opens: Array
    """(s + 1,) bool: whether the pen is up before a segment, or after the last."""

    @classmethod
    def of(cls, ink: Ink) -> Segments:
        starts = np.delete(np.arange(len(ink.points)), ink.offsets[1:] - 1)
        a, b = ink.xy[starts], ink.xy[starts + 1]
        headings = (b - a) / np.maximum(ink.steps[starts + 1], 1e-12)[:, None]
        opens = np.zeros(len(starts) + 1, bool)
        opens[ink.offsets - np.arange(len(ink) + 1)] = True
        return cls(starts, (a + b) / 2, headings, opens)


def misfits(template: Ink, sample: Segments) -> list[tuple[Array, Array]]:
    """For each stroke, the costs of pairing its segments with the sample's, in each direction."""
    own = Segments.of(template)
    apart = 1 + squared_distances(own.middles, sample.middles) / ASTRAY**2
    along = own.headings @ sample.headings.T
    cuts = np.flatnonzero(own.opens)[1:-1]
    forward, backward = np.split(apart - along, cuts), np.split(apart + along + BACKWARD / 2, cuts)
    return [(f, np.ascontiguousarray(b[::-1])) for f, b in zip(forward, backward, strict=True)]


def span_gains(misfit: list[tuple[Array, Array]], opens: Array) -> Array:
    """How much each span of ink saves as each stroke, against leaving both unmatched.

    The axes are the span's first segment, 2 * stroke + backward, and its segments less one.
    """
    longest = max(_longest(len(forward)) for forward, _ in misfit)
    gains = np.zeros((len(opens) - 1, 2 * len(misfit), longest), np.float32)
    for stroke, ways in enumerate(misfit):
        for backward, costs in enumerate(ways):
            stake = MISSING * len(costs) + MISSING_STROKE - 5 * BACKWARD * backward
            totals = np.empty((_longest(len(costs)), len(costs)))
            _gains(costs, opens, stake, totals, gains, 2 * stroke + backward)
    return gains


def _longest(segments: int) -> int:
    """The most segments of ink that a stroke may take."""
    return 2 * segments + 8


def positions(costs: Array, opens: Array, first: int, count: int) -> Array:
    """(segments + 1,) where along a span each point of a stroke lies, in the span's segments."""
    totals = np.empty((count, len(costs)))
    _warp(costs, opens, first, np.inf, totals)
    total, cost = totals.tolist(), costs[:, first : first + count].tolist()
    j, i = count - 1, len(costs) - 1
    pairs = [(i, j)]
    while i or j:
        _, i, j = min(
            (total[j - 1][i - 1] + cost[i][j] if i and j else np.inf, i - 1, j - 1),
            (total[j][i - 1] + STRETCH if i else np.inf, i - 1, j),
            (total[j - 1][i] + STRETCH if j else np.inf, i, j - 1),
        )
        pairs.append((i, j))
    own, other = np.array(pairs).T
    middles = np.bincount(own, other + 0.5) / np.bincount(own)
    return np.concatenate([[0], (middles[:-1] + middles[1:]) / 2, [count]])


@kernel
def _warp(costs: Array, opens: Array, first: int, limit: float, totals: Array) -> int:
    """Fill totals[j, i]: the least cost of ink `first` to `first + j` as the stroke up to i.

    Returns how many rows were filled before the ink ran out, or nothing was under `limit`.
    """
    for j in range(min(len(totals), costs.shape[1] - first)):
        lift, least = LIFT if opens[first + j] else 0.0, np.inf
        for i in range(len(costs)):
            cost = costs[i, first + j]
            before = totals[j, i - 1] + STRETCH if i else (np.inf if j else cost)
            if j:
                before = min(before, totals[j - 1, i] + STRETCH + lift)
                if i:
                    before = min(before, totals[j - 1, i - 1] + cost + lift)
            totals[j, i] = before + cost
            least = min(least, totals[j, i])
        if least > limit + LOOSE * j:
            return j
    return min(len(totals), costs.shape[1] - first)


@kernel
def _gains(costs: Array, opens: Array, stake: float, totals: Array, gains: Array, way: int) -> None:
    for first in range(costs.shape[1]):
        if costs[0, first] < FARTHEST:
            for j in range(_warp(costs, opens, first, stake, totals)):
                cuts = (0 if opens[first] else CUT) + (0 if opens[first + j + 1] else CUT)
                gains[first, way, j] = stake + LOOSE * (j + 1) - totals[j, -1] - cuts

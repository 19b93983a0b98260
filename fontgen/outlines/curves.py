"""Dense centre lines as a few cubic curves. Lengths are ems."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from fontgen.core.ink import Ink
from fontgen.core.plane import as_complex

ERROR = 0.004  # a tenth of the line's width: 0.03 mm at the usual size
GRAIN = 2.0**-30  # of lengths: their sums are then exact, whatever other strokes come before
CORNER = math.radians(40)  # between two chords; the tightest loop of a flowing line turns by 30°
DOT = np.array([[-0.004, -0.004, 0], [0.004, 0.004, 0]])  # a plotter drops a path of no length


def curves_of(lines: Sequence[Ink]) -> list[Ink]:
    """Each line from `pen_line` as `CentreLines` holds it."""
    strokes = [s if len(s) > 1 else s + DOT for line in lines for s in line.strokes]
    curves = cubics(Ink.of(strokes)).strokes if strokes else []
    return [Ink.of(curves[a:b]) for a, b in pairwise([0, *accumulate(map(len, lines))])]


def cubics(line: Ink, error: float = ERROR) -> Ink:
    """Gives each stroke its start, and then three points for each curve. The curves and their
    widths are within `error` of those of `line`.

    Every stroke has two points or more, and moves between each two. Curves leave and arrive along
    the line, so they meet smoothly except at corners. One that strays is cut where it strays most.
    """
    z, widths, offsets = as_complex(line.xy), line.points[:, 2], line.offsets
    lengths = np.abs(chords := np.diff(z))
    along = np.append(0, np.rint(lengths / GRAIN).cumsum() * GRAIN)
    ways = chords / np.maximum(lengths, 1e-12)
    leave, arrive = np.append(ways, ways[-1]), np.insert(ways, 0, ways[0])
    knots = np.abs(np.angle(leave * arrive.conj())) > CORNER
    knots[offsets[:-1]] = knots[offsets[1:] - 1] = True
    leave[~knots] = arrive[~knots] = np.exp(1j * np.angle(leave + arrive))[~knots]
    while True:
        at = np.flatnonzero(knots)
        first, last = at[:-1], at[1:]
        span = np.maximum(along[last] - along[first], 1e-12)
        handles = z[first] + leave[first] * span / 3, z[last] - arrive[last] * span / 3
        curves = np.column_stack([z[first], *handles, z[last]])
        own = np.cumsum(knots)[:-1] - 1
        t = (along[:-1] - along[first][own]) / span[own]
        a, b, c, d = curves[own].T
        off = np.abs(
            (1 - t) ** 2 * ((1 - t) * a + 3 * t * b) + t**2 * (3 * (1 - t) * c + t * d) - z[:-1]
        )
        swell = widths[last] - widths[first]
        off = np.maximum(off, abs(widths[first][own] + t * swell[own] - widths[:-1]) / 2)
        worst = (off > error) & (off == np.maximum.reduceat(off, first)[own])
        if not worst.any():
            break
        knots[:-1] |= worst
    across = widths[first, None] + swell[:, None] * np.linspace(0, 1, 4)
    controls = np.dstack([curves.real, curves.imag, across])
    starts, ends = np.searchsorted(at, offsets[:-1]), np.searchsorted(at, offsets[1:] - 1)
    kept = np.ones(controls.shape[:2], bool)
    kept[:, 0], kept[ends[:-1]] = False, False  # those run from one stroke to the next
    kept[starts, 0] = True
    return Ink(controls[kept], np.concatenate([[0], (3 * (ends - starts) + 1).cumsum()]))

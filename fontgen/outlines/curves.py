"""Dense centre lines as a few cubic curves. Lengths are ems."""

import math

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.core.kernels import dot, helper, lean_kernel, norm, unit
from fontgen.core.plane import as_complex

ERROR = 0.004  # a tenth of the line's width: 0.03 mm at the usual size
CORNER = math.radians(40)  # between two chords; the tightest loop of a flowing line turns by 30°
DOT = np.array([[-0.004, -0.004, 0], [0.004, 0.004, 0]])  # a plotter drops a path of no length


def cubics(line: Ink, error: float = ERROR) -> Ink:
    """Gives each stroke its start, and then three points for each curve. The curves and their
    widths are within `error` of those of `line`, which moves between each two of its points.

    Curves leave and arrive along the line, so they meet smoothly except at corners. One that strays
    is cut where it strays most.
    """
    if 1 in np.diff(line.offsets):
        line = Ink.of(stroke if len(stroke) > 1 else stroke + DOT for stroke in line.strokes)
    z, widths = as_complex(line.xy), line.points[:, 2].copy()
    (leave, arrive), knots = np.empty((2, len(z)), complex), np.empty(len(z), bool)
    _tangents(z, line.offsets, leave, arrive, knots)
    controls, ends = np.empty((3 * len(z), 3)), np.zeros_like(line.offsets)
    _fit(z, widths, line.along, leave, arrive, knots, line.offsets, error, controls, ends)
    return Ink(controls[: ends[-1]].copy(), ends)


@lean_kernel
def _tangents(z: Array, offsets: Array, leave: Array, arrive: Array, knots: Array) -> None:
    """The way out of each point and into it. They differ only at corners, which become `knots`."""
    for stroke in range(len(offsets) - 1):
        first, last = offsets[stroke], offsets[stroke + 1] - 1
        came = unit(z[first + 1] - z[first])
        for i in range(first, last + 1):
            goes = unit(z[i + 1] - z[i]) if i < last else came
            knots[i] = i == last or dot(came, goes) < math.cos(CORNER)
            leave[i] = goes if knots[i] else unit(came + goes)
            arrive[i], came = came if knots[i] else leave[i], goes


@lean_kernel
def _fit(
    z: Array,
    widths: Array,
    along: Array,
    leave: Array,
    arrive: Array,
    knots: Array,
    offsets: Array,
    error: float,
    controls: Array,
    ends: Array,
) -> None:
    """Draws a curve from each knot to the next, and adds knots until it is close enough."""
    for stroke in range(len(offsets) - 1):
        first = offsets[stroke]
        n = _put(controls, ends[stroke], z[first], widths[first])
        while first < offsets[stroke + 1] - 1:
            last = first + 1
            while not knots[last]:
                last += 1
            span, swell = along[last] - along[first], widths[last] - widths[first]
            a, d = z[first], z[last]
            b, c = a + leave[first] * (span / 3), d - arrive[last] * (span / 3)
            worst, most = first, error
            for i in range(first + 1, last):
                t = (along[i] - along[first]) / span
                at = (1 - t) ** 2 * ((1 - t) * a + 3 * t * b) + t * t * (3 * (1 - t) * c + t * d)
                off = max(norm(at - z[i]), abs(widths[first] + t * swell - widths[i]) / 2)
                if off > most:
                    worst, most = i, off
            knots[worst] = True
            if worst == first:
                n = _put(controls, n, b, widths[first] + swell / 3)
                n = _put(controls, n, c, widths[last] - swell / 3)
                n, first = _put(controls, n, d, widths[last]), last
        ends[stroke + 1] = n


@helper
def _put(controls: Array, n: int, z: complex, width: float) -> int:
    controls[n, 0], controls[n, 1], controls[n, 2] = z.real, z.imag, width
    return n + 1

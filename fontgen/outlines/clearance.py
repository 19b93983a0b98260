"""Where an outline crosses itself, or comes near to it. Lengths are font units."""

import math

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.kernels import cross, dot, helper, lean_kernel, norm
from fontgen.core.outline import Outline
from fontgen.core.plane import as_complex

CLEARANCE = 1.5  # rounding to whole cubics for CFF moves each of two curves by up to 0.7
NEIGHBOURLY = 5.0  # edges this close along their contour may be close in the plane as well
SAG = 0.15  # of the chords that stand for a curve
MOST_CHORDS = 32  # for one curve: enough at that sag for a bow of 150


def pinches(outline: Outline) -> Array:
    """(k,) complex: places where two parts of the outline cross, or are under CLEARANCE apart."""
    z, offsets = as_complex(outline.points), outline.offsets
    room = MOST_CHORDS * len(z) + len(offsets)
    points, ends = np.empty(room, complex), offsets.copy()
    contours, (along, lefts) = np.empty(room, int), np.empty((2, room))
    _flatten(z, outline.on_curve, offsets, points, ends, contours, along, lefts)
    edges = lefts[: ends[-1]].argsort()[: ends[-1] + 1 - len(ends)]
    found = np.full(ends[-1], np.nan, complex)
    _sweep(points, ends, contours, along, lefts, edges, found)
    return found[~np.isnan(found)]


@lean_kernel
def _flatten(
    z: Array,
    on_curve: Array,
    offsets: Array,
    points: Array,
    ends: Array,
    contours: Array,
    along: Array,
    lefts: Array,
) -> None:
    """Each contour, which starts on the curve, as a closed chain of chords.

    Each point gets its contour, its distance along it, and the least x of the edge that it starts.
    """
    for contour in range(len(offsets) - 1):
        first, last, n = offsets[contour], offsets[contour + 1] - 1, ends[contour]
        points[n] = z[first]
        for i in range(first, last + 1):
            after = i + 1 if i < last else first
            if not on_curve[i]:
                start, end = points[n], z[after] if on_curve[after] else (z[i] + z[after]) * 0.5
                lead, bow = (z[i] - start) * 2.0, start - z[i] + end - z[i]
                count = min(int(math.sqrt(norm(bow) / (4 * SAG))) + 1, MOST_CHORDS)
                for k in range(1, count + 1):
                    points[n + k] = start + (k / count) * (lead + (k / count) * bow)
                n += count
            elif on_curve[after]:
                n += 1
                points[n] = z[after]
        length = 0.0
        for i in range(ends[contour], n):
            contours[i], along[i], lefts[i] = (
                contour,
                length,
                min(points[i].real, points[i + 1].real),
            )
            length += norm(points[i + 1] - points[i])
        along[n], lefts[n], ends[contour + 1] = length, math.inf, n + 1


@lean_kernel
def _sweep(
    z: Array, ends: Array, contours: Array, along: Array, lefts: Array, edges: Array, found: Array
) -> None:
    """Compare the edges, in order from the left, with those whose boxes they nearly meet."""
    for rank in range(len(edges)):
        i = edges[rank]
        a, b = z[i], z[i + 1]
        right = max(a.real, b.real) + CLEARANCE
        low, high = min(a.imag, b.imag) - CLEARANCE, max(a.imag, b.imag) + CLEARANCE
        for other in range(rank + 1, len(edges)):
            j = edges[other]
            if lefts[j] > right:
                break
            c, d = z[j], z[j + 1]
            if (max(c.imag, d.imag) < low) | (min(c.imag, d.imag) > high):
                continue
            apart = math.inf
            if contours[i] == contours[j]:
                p, q, rim = min(i, j), max(i, j), along[ends[contours[i] + 1] - 1]
                apart = min(along[q] - along[p + 1], rim - along[q + 1] + along[p])
            if apart < 1e-6:
                continue
            near, far = cross(d - c, a - c), cross(d - c, b - c)
            if near * far < -1e-6 and cross(b - a, c - a) * cross(b - a, d - a) < -1e-6:
                found[min(i, j)] = a + (b - a) * (near / (near - far))
            reach = CLEARANCE * min(apart / NEIGHBOURLY, 1.0)
            for end in range(2):
                if _distance(z[i + end], c, d) < reach:
                    found[i + end] = z[i + end]
                if _distance(z[j + end], a, b) < reach:
                    found[j + end] = z[j + end]


@helper
def _distance(point: complex, a: complex, b: complex) -> float:
    share = dot(point - a, b - a) / (dot(b - a, b - a) + 1e-12)
    return norm(point - a - (b - a) * min(max(share, 0.0), 1.0))

"""Smooths sparse or shaky points into a dense line that keeps its corners. Lengths are ems."""

import math

import numpy as np

from fontgen.core.ink import UNMEASURED, Array, Ink
from fontgen.core.kernels import cross, dot, helper, lean_kernel, norm, turn, unit
from fontgen.core.plane import as_complex

SPACING = 0.015  # between the points of the result: a chord of the tightest loop sags 0.001
GRAIN = 0.006  # a smaller move is the tablet's noise
NEAR = 0.025  # a corner does its turning within this distance on either side,
FAR = 0.08  # whereas a curve is still turning at this one
CORNER = math.radians(55)  # between straight legs; the bend of a three-point 撇 is gentler
GENTLE = math.tan(CORNER / 2)
HAIRPIN = math.radians(100)  # a corner, however its legs curve
PASSES = 24  # of smoothing: a wobble 0.08 long keeps a tenth, and a loop 0.1 across keeps 99%
REACH = 10  # points on either side; all the passes together give farther ones no weight to speak of


def _steadying() -> Array:
    """The weights, from the nearest neighbour outward, that do all the passes in one."""
    one_pass = np.array([-1, 4, 10, 4, -1]) / 16  # moves a point toward its neighbours' curvature
    return np.polynomial.polynomial.polypow(one_pass, PASSES)[2 * PASSES + 1 :][:REACH].copy()


_WEIGHTS = _steadying()


def flow(ink: Ink) -> Ink:
    """Smooths each stroke into points about SPACING apart, and keeps its two ends.

    A stroke that does not move becomes one point. A stroke keeps its widths only if every one of
    them is measured.
    """
    if not len(ink):
        return ink
    z, widths, offsets = as_complex(ink.xy), ink.points[:, 2].copy(), ink.offsets.copy()
    along, stops = np.empty(len(z)), np.zeros(len(z), bool)
    _thin(z, widths, offsets, along)
    _stops(z, along, offsets, stops)
    room = len(z) + int(along[offsets[-1] - 1] / SPACING * 1.5) + 2
    line, line_widths, ends = np.empty(room, complex), np.empty(room), offsets.copy()
    padded = np.empty(room + 2 * REACH, complex)
    _redraw(z, widths, along, stops, offsets, line, line_widths, ends, padded)
    _thin(line, line_widths, ends, np.empty(room))  # a line that doubles back may hit a spot twice
    points = np.empty((ends[-1], 3))
    points[:, 0], points[:, 1] = line.real[: len(points)], line.imag[: len(points)]
    points[:, 2] = line_widths[: len(points)]
    return Ink(points, ends)


@lean_kernel
def _thin(z: Array, widths: Array, offsets: Array, along: Array) -> None:
    """Keep, in place, each stroke's ends, and between them points at least GRAIN apart.

    `along` gets the length of the strokes up to each point that is kept.
    """
    first, length = offsets[0], 0.0
    for stroke in range(len(offsets) - 1):
        start, last = offsets[stroke], offsets[stroke + 1] - 1
        n, measured = start - 1, True
        for i in range(first, last + 1):
            if i == first or norm(z[i] - z[n]) >= GRAIN:
                n += 1
                z[n], widths[n] = z[i], widths[i]
        if n > start:
            z[n], widths[n] = z[last], widths[last]
        for i in range(start, n + 1):
            length += norm(z[i] - z[i - 1]) if i > start else 0.0
            along[i] = length
            measured &= widths[i] > UNMEASURED
        for i in range(start, start if measured else n + 1):
            widths[i] = UNMEASURED
        first, offsets[stroke + 1] = last + 1, n + 1


@lean_kernel
def _stops(z: Array, along: Array, offsets: Array, stops: Array) -> None:
    """Mark the corners, and the end of each stroke."""
    for stroke in range(len(offsets) - 1):
        first, last = offsets[stroke], offsets[stroke + 1] - 1
        before, sharpness = first, 0.0
        for i in range(first + 1, last):
            near = _turning(z, along, first, last, i, NEAR)
            if (
                near <= CORNER
                or along[i] - along[first] <= GRAIN
                or along[last] - along[i] <= GRAIN
            ):
                continue
            if near > HAIRPIN or near > CORNER + _turning(z, along, first, last, i, FAR) - near:
                stops[i] = True
                if along[i] - along[before] < NEAR:  # one corner, seen from several points
                    stops[before if sharpness < near else i] = False
                before, sharpness = i, near
        stops[last] = True


@helper
def _turning(z: Array, along: Array, first: int, last: int, i: int, reach: float) -> float:
    """Returns the radians turned within `reach` of point i, however the line was sampled.

    A turn of less than half a CORNER counts as none.
    """
    back, on = i - 1, i + 1
    while back > first and along[i] - along[back] < reach:
        back -= 1
    while on < last and along[on] - along[i] < reach:
        on += 1
    behind = z[back] + unit(z[back + 1] - z[back]) * max(along[i] - along[back] - reach, 0.0)
    ahead = z[on] + unit(z[on - 1] - z[on]) * max(along[on] - along[i] - reach, 0.0)
    came, goes = z[i] - behind, ahead - z[i]
    return abs(turn(came, goes)) if abs(cross(came, goes)) > GENTLE * dot(came, goes) else 0.0


@lean_kernel
def _redraw(
    z: Array,
    widths: Array,
    along: Array,
    stops: Array,
    offsets: Array,
    line: Array,
    line_widths: Array,
    ends: Array,
    padded: Array,
) -> None:
    """Fill `line` and its widths run by run, from stop to stop."""
    for stroke in range(len(offsets) - 1):
        first, n = offsets[stroke], ends[stroke]
        line[n], line_widths[n] = z[first], widths[first]
        for last in range(first + 1, offsets[stroke + 1]):
            if stops[last]:
                length = along[last] - along[first]
                count, i = 1 + int(length / SPACING - 0.5), first
                for k in range(1, count):
                    at = along[first] + length * k / count
                    while i + 1 < last and along[i + 1] < at:
                        i += 1
                    share = (at - along[i]) / (along[i + 1] - along[i] + 1e-15)
                    line[n + k] = _between(z, first, last, i, share)
                    line_widths[n + k] = widths[i] + share * (widths[i + 1] - widths[i])
                line[n + count], line_widths[n + count] = z[last], widths[last]
                _steady(line, n, n + count, padded)
                first, n = last, n + count
        ends[stroke + 1] = n + 1


@helper
def _between(z: Array, first: int, last: int, i: int, t: float) -> complex:
    """The point `t` of the way from point i to the next, on a Hermite curve through the run.

    A tangent leans toward the longer of its two legs, so a long straight leg does not bulge.
    """
    chord = z[i + 1] - z[i]
    length = norm(chord)
    leave = unit(z[i + 1] - z[i - 1]) * length - chord if i > first else 0j
    arrive = unit(z[i + 2] - z[i]) * length - chord if i + 1 < last else 0j
    if i == first:
        leave = -0.5 * arrive  # a free end has no curvature
    elif i + 1 == last:
        arrive = -0.5 * leave
    return z[i] + t * (chord + (1 - t) * ((1 - t) * leave - t * arrive))


@helper
def _steady(line: Array, first: int, last: int, padded: Array) -> None:
    """Even out the curvature between two fixed ends, which unlike a blur does not shrink loops.

    Beyond its ends, a loop goes round again, and any other line goes on as if turned about them.
    """
    leave, arrive = unit(line[first + 1] - line[first]), unit(line[last] - line[last - 1])
    loop = norm(line[last] - line[first]) < GRAIN and dot(leave, arrive) > math.cos(CORNER)
    start, end = REACH, REACH + last - first
    for k in range(last - first + 1):
        padded[start + k] = line[first + k]
    for k in range(1, REACH + 1):
        padded[start - k] = padded[end - k] if loop else 2.0 * line[first] - padded[start + k]
        padded[end + k] = padded[start + k] if loop else 2.0 * line[last] - padded[end - k]
    for i in range(1, last - first):
        near, move = padded[i:], 0j
        for k in range(REACH):
            move += (near[REACH - 1 - k] + near[REACH + 1 + k] - 2.0 * near[REACH]) * _WEIGHTS[k]
        line[first + i] += move

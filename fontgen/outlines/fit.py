"""Few quadratic Béziers along rings of points, within a stated error. Lengths are font units.

A piece is two quadratics that meet midway between their control points, which TrueType stores in
three points. It leaves and arrives along the ring's tangents, so pieces join smoothly, and only
the lengths of its two handles are fitted. Each piece goes as far as the error allows, and then
becomes one quadratic, or a line, if that is as good.
"""

import math
from typing import Any

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.kernels import cross, dot, helper, lean_kernel, norm, unit
from fontgen.core.outline import Outline
from fontgen.core.plane import as_pairs
from fontgen.outlines.shape import Rings

ROUNDS = 3  # of Gauss-Newton on the handles, at most
HOPELESS = 3.0  # a piece that misses by this many errors after one round will not come to fit
MOST_BEND = 4.0  # radians: no piece that turns further fits, so none is tried
DAMPING = 0.002  # keeps handles where they are when, as along a straight edge, any length fits
HANDLE_RANGE = (0.08, 0.7)  # shares of the piece's length; beyond them come kinks and loops
ARC_HANDLE = 0.26  # the share that is about right for any arc of a circle, and so the first guess
SHORT_HANDLE = 5.0  # rounding can turn a shorter one by 8° and more
TIGHT_RADIUS = 45.0  # the eye sees a round end go lopsided, so on a curve tighter than this
TIGHT_SHARE = 0.55  # only this share of the error is allowed
STRAIGHT_SHARE = 0.6  # and a line is allowed this share, lest a gentle curve look faceted
LONG_EDGE = 10.0  # a piece has no room to stray between the ends of a shorter one
STUB = 4  # points: the fewest left before a corner, since rounding would kink a shorter piece
EVERY: Any = np.int64(1)  # as a stride; numba would compile a helper again for a literal
GUIDING = 4  # about so many of a piece's points set its handles. All of them then check it


def fit(rings: Rings, error: float) -> Outline:
    """Fits splines, on whole font units, that pass within `error` of every point of `rings`."""
    z, corners = rings.points, rings.corners
    (slack, along), (arrive, leave) = np.empty((2, len(z))), np.empty((2, len(z)), complex)
    _survey(z, corners, rings.offsets, float(error), slack, along, arrive, leave)
    points, on_curve = np.empty(3 * len(z), complex), np.zeros(3 * len(z), bool)
    offsets = rings.offsets.copy()
    _fit_rings(z, slack, along, arrive, leave, corners, rings.offsets, points, on_curve, offsets)
    count = offsets[-1]
    return Outline(as_pairs(points[:count]).astype(np.int64), on_curve[:count].copy(), offsets)


@lean_kernel
def _survey(
    z: Array,
    corners: Array,
    offsets: Array,
    error: float,
    slack: Array,
    along: Array,
    arrive: Array,
    leave: Array,
) -> None:
    """Each point's allowed error, its distance along its ring, and the tangent on each side."""
    for ring in range(len(offsets) - 1):
        first, last, length = offsets[ring], offsets[ring + 1] - 1, 0.0
        for i in range(first, last + 1):
            came = z[i] - z[i - 1 if i > first else last - 1]
            goes = z[i + 1 if i < last else first + 1] - z[i]
            before, after, came, goes = norm(came), norm(goes), unit(came), unit(goes)
            length += before
            along[i], slack[i] = length, error
            if not corners[i]:
                if norm(goes - came) * 2 * TIGHT_RADIUS > before + after:
                    slack[i] = TIGHT_SHARE * error
                came = goes = unit(came * after + goes * before)  # of the circle through the three
            arrive[i], leave[i] = came, goes


@lean_kernel
def _fit_rings(
    z: Array,
    slack: Array,
    along: Array,
    arrive: Array,
    leave: Array,
    corners: Array,
    ring_offsets: Array,
    points: Array,
    on_curve: Array,
    offsets: Array,
) -> None:
    """Go round each ring in the longest pieces that fit, which bisection finds."""
    for ring in range(len(offsets) - 1):
        i, last, n = ring_offsets[ring], ring_offsets[ring + 1] - 1, offsets[ring]
        half = (last - i + 1) // 2  # no piece may close on itself
        while i < last:
            stop, bend = i + 1, 0.0
            while stop < last and stop - i < half and bend < MOST_BEND and not corners[stop]:
                bend += norm(leave[stop] - leave[stop - 1])
                stop += 1
            good, bad, j, a, b = i, stop + 1, stop, 0j, 0j
            while bad - good > 1:
                c, d, miss = _handles(z, slack, i, j, leave[i], arrive[j], along[j] - along[i])
                if miss <= 1:
                    good, a, b = j, c, d
                else:
                    bad = j if j < stop else min(stop, max(stop - STUB + 1, (i + stop + 3) // 2))
                j = (good + bad) // 2
            j = max(good, i + 1)
            points[n], on_curve[n] = _whole(z[i]), True
            n += 1
            if good > i:
                count, c = _simplest(z, slack, corners, i, j, a, b)
                points[n], points[n + 1] = c, b
                n += count
            i = j
        offsets[ring + 1] = n


@helper
def _whole(z: complex) -> complex:
    return complex(np.rint(z.real), np.rint(z.imag))


@helper
def _handles(
    z: Array, slack: Array, i: int, j: int, leave: complex, arrive: complex, length: float
) -> tuple[complex, complex, float]:
    """The control points of the piece from point i to j, and its miss as a share of the slack."""
    start, end = _whole(z[i]), _whole(z[j])
    out = back = ARC_HANDLE * length
    least, most = max(HANDLE_RANGE[0] * length, min(SHORT_HANDLE, out)), HANDLE_RANGE[1] * length
    stride = max((j - i) // GUIDING, 1)
    for attempt in range(ROUNDS):
        a, b, limit = start + out * leave, end - back * arrive, HOPELESS if attempt else math.inf
        miss, longer_out, longer_back = _measure(z, slack, i, j, stride, a, b, leave, arrive, limit)
        if miss > limit:
            return a, b, miss
        out = min(max(out + longer_out, least), most)
        back = min(max(back + longer_back, least), most)
        if miss < 0.7:
            break
    a, b = _whole(start + out * leave), _whole(end - back * arrive)
    if a == start or b == end or dot(b - a, end - start) <= 0:
        return a, b, math.inf
    return a, b, _measure(z, slack, i, j, EVERY, a, b, leave, arrive, 1.0)[0]


@helper
def _measure(
    z: Array,
    slack: Array,
    i: int,
    j: int,
    stride: int,
    a: complex,
    b: complex,
    leave: complex,
    arrive: complex,
    limit: float,
) -> tuple[float, float, float]:
    """A piece's worst miss, and the least-squares change in the length of each handle.

    Each point is paired with its foot on the piece, found by Newton's method from the last foot.
    With a `stride` of 1, no point is skipped, and the piece is also held to each long edge between
    two feet. A miss past `limit` ends the search.
    """
    start, end = _whole(z[i]), _whole(z[j])
    aa, ab, bb, ar, br, worst, u = DAMPING, 0.0, DAMPING, 0.0, 0.0, 0.0, 0.0
    foot, speed, near, far = _at(start, a, b, end, u)
    for k in range(i + stride, j + 1, stride):
        before = u
        for attempt in range(4):
            step = dot(z[k] - foot, speed) / (dot(speed, speed) + 1e-9)
            if attempt and step * step * dot(speed, speed) < 0.05:
                break
            u = min(max(u + min(step, 0.5), 0.0), 2.0) if k < j else 2.0
            foot, speed, near, far = _at(start, a, b, end, u)
        edge = z[k] - z[k - 1]
        if stride == 1 and worst <= 1 and dot(edge, edge) > LONG_EDGE * LONG_EDGE:
            between = _at(start, a, b, end, (before + u) / 2)[0]
            stray = cross(edge, between - z[k]) / max(slack[k - 1], slack[k])
            worst = max(worst, stray * stray / dot(edge, edge))
        if k == j or worst > limit * limit:
            break
        off, heading = z[k] - foot, unit(speed)
        worst = max(worst, dot(off, off) / (slack[k] * slack[k]))
        p, q, r = near * cross(heading, leave), -far * cross(heading, arrive), cross(heading, off)
        aa, ab, bb, ar, br = aa + p * p, ab + p * q, bb + q * q, ar + p * r, br + q * r
    det = aa * bb - ab * ab
    return math.sqrt(worst), (ar * bb - br * ab) / det, (br * aa - ar * ab) / det


@helper
def _at(
    start: complex, a: complex, b: complex, end: complex, u: float
) -> tuple[complex, complex, float, float]:
    """A piece's point and velocity at `u`, from 0 to 2, and the weights there of `a` and `b`."""
    t, tip, handle = (u, start, a) if u < 1 else (2 - u, end, b)
    bow = tip - handle + (a + b) * 0.5 - handle
    speed = (handle - tip + t * bow) * 2.0
    point, own, other = tip + t * (speed - t * bow), t * (2 - 1.5 * t), 0.5 * t * t
    return (point, speed, own, other) if u < 1 else (point, -speed, other, own)


@helper
def _simplest(
    z: Array, slack: Array, corners: Array, i: int, j: int, a: complex, b: complex
) -> tuple[int, complex]:
    """How many control points the piece with `a` and `b` needs, and the first of them."""
    start, end = _whole(z[i]), _whole(z[j])
    chord, leave, arrive = end - start, a - start, end - b
    if corners[i] and corners[j]:
        c, d = start + chord * 0.25, end - chord * 0.25
        if _measure(z, slack, i, j, EVERY, c, d, leave, arrive, 1.0)[0] <= STRAIGHT_SHARE:
            return 0, a
        c = a + b - (start + end) * 0.5
    elif corners[j]:  # a corner's tangent is free
        c = a + leave
    elif corners[i]:
        c = b - arrive
    else:
        c = start + leave * (cross(chord, arrive) / (cross(leave, arrive) + 1e-9))
    c = _whole(c)
    inside = dot(c - start, leave) > 0 and dot(end - c, arrive) > 0
    if inside and SHORT_HANDLE < dot(c - start, unit(chord)) < norm(chord) - SHORT_HANDLE:
        miss = _measure(
            z, slack, i, j, EVERY, (start + c) * 0.5, (c + end) * 0.5, leave, arrive, 1.0
        )[0]
        if miss <= 1 and j > i + 1:
            return 1, c
    return 2, a

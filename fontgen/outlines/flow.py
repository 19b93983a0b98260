"""Sparse or shaky points to a dense, flowing line that keeps its real corners. Lengths are ems."""

import math

import numpy as np

from fontgen.ink import UNMEASURED, Array, Ink
from fontgen.outlines.plane import as_complex, dot, helper, kernel, norm, unit

SPACING = 0.015  # between the points of the result: a chord of the tightest loop sags 0.001
GRAIN = 0.006  # a smaller move is the tablet's noise
NEAR = 0.025  # a corner does its turning within this distance on either side,
FAR = 0.08  # whereas a curve is still turning at this one
CORNER = math.radians(55)  # between straight legs; the bend of a three-point 撇 is gentler
HAIRPIN = math.radians(100)  # a corner, however its legs curve
PASSES = 24  # of smoothing: a wobble 0.08 long keeps a tenth, and a loop 0.1 across keeps 99%


def flow(ink: Ink) -> Ink:
    """The same strokes, with points about SPACING apart, from and to the same ends.

    A stroke that does not move becomes one point. A stroke keeps its widths only if every one of
    them is measured.
    """
    if not len(ink):
        return ink
    ink = _thinned(ink)
    z, along = as_complex(ink.xy), np.cumsum(ink.steps) + ink.owners  # the gap parts the strokes
    stops = _corners(z, along, ink)
    stops[ink.offsets[1:] - 1] = True
    measured = np.minimum.reduceat(ink.points[:, 2], ink.offsets[:-1]) > UNMEASURED
    widths = np.where(measured[ink.owners], ink.points[:, 2], UNMEASURED)
    room = len(z) + int(ink.length / SPACING * 1.5) + 2
    line, origins = np.empty(room, complex), np.empty(room)
    offsets = np.zeros_like(ink.offsets)
    _redraw(z, along, stops, ink.offsets, line, origins, offsets, np.empty(room, complex))
    line, origins = line[: offsets[-1]], origins[: offsets[-1]]
    points = np.column_stack([line.real, line.imag, np.interp(origins, along, widths)])
    return _thinned(Ink(points, offsets))  # a line that doubles back may land twice on one spot


def _thinned(ink: Ink) -> Ink:
    keep, offsets = np.empty(len(ink.points), np.int64), np.zeros_like(ink.offsets)
    _thin(as_complex(ink.xy), ink.offsets, keep, offsets)
    return Ink(ink.points[keep[: offsets[-1]]], offsets)


@kernel
def _thin(z: Array, offsets: Array, keep: Array, kept_offsets: Array) -> None:
    """List in `keep` each stroke's ends, and between them points at least GRAIN apart."""
    for stroke in range(len(offsets) - 1):
        first, last = offsets[stroke], offsets[stroke + 1] - 1
        n = kept_offsets[stroke]
        keep[n] = first
        for i in range(first + 1, last + 1):
            if norm(z[i] - z[keep[n]]) >= GRAIN:
                n += 1
                keep[n] = i
        if n > kept_offsets[stroke]:
            keep[n] = last
        kept_offsets[stroke + 1] = n + 1


def _corners(z: Array, along: Array, ink: Ink) -> Array:
    """(n,) bool. Turns are measured over fixed distances, so the sampling does not matter."""
    first, last = along[ink.offsets[:-1]][ink.owners], along[ink.offsets[1:] - 1][ink.owners]
    reached = along + np.array([[-NEAR], [-FAR], [NEAR], [FAR]])
    legs = np.interp(np.minimum(np.maximum(reached, first), last), along, z) - z
    near, far = np.abs(np.angle(-legs[2:] * legs[:2].conj()))
    sharp = near > np.minimum(CORNER + np.maximum(far - near, 0), HAIRPIN)
    found = np.flatnonzero(sharp & (along - first > GRAIN) & (last - along > GRAIN))
    corners = np.zeros(len(z), bool)
    corners[found] = True
    crowded = along[found[1:]] - along[found[:-1]] < NEAR  # one corner, seen from several points
    before, after = found[:-1][crowded], found[1:][crowded]
    corners[np.where(near[before] < near[after], before, after)] = False
    return corners


@kernel
def _redraw(
    z: Array,
    along: Array,
    stops: Array,
    offsets: Array,
    line: Array,
    origins: Array,
    line_offsets: Array,
    bends: Array,
) -> None:
    """Fill `line` run by run, from stop to stop, and `origins` with each point's `along`."""
    for stroke in range(len(offsets) - 1):
        first, n = offsets[stroke], line_offsets[stroke]
        line[n], origins[n] = z[first], along[first]
        for last in range(first + 1, offsets[stroke + 1]):
            if stops[last]:
                length = along[last] - along[first]
                count, i = 1 + int(length / SPACING - 0.5), first
                for k in range(1, count + 1):
                    at = along[first] + length * k / count
                    while i + 1 < last and along[i + 1] < at:
                        i += 1
                    share = (at - along[i]) / (along[i + 1] - along[i] + 1e-15)
                    line[n + k], origins[n + k] = _between(z, first, last, i, share), at
                line[n + count], origins[n + count] = z[last], along[last]
                _steady(line, n, n + count, bends)
                first, n = last, n + count
        line_offsets[stroke + 1] = n + 1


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
def _steady(line: Array, first: int, last: int, bends: Array) -> None:
    """Even out the curvature between two fixed ends, which unlike a blur does not shrink loops."""
    leave, arrive = unit(line[first + 1] - line[first]), unit(line[last] - line[last - 1])
    loop = norm(line[last] - line[first]) < GRAIN and dot(leave, arrive) > math.cos(CORNER)
    for _ in range(PASSES):
        seam = line[first + 1] - line[first] - line[last] + line[last - 1]
        bends[first] = bends[last] = seam if loop else 0j
        for i in range(first + 1, last):
            bends[i] = line[i - 1] + line[i + 1] - line[i] - line[i]
        for i in range(first + 1, last):
            line[i] -= (bends[i - 1] + bends[i + 1] - bends[i] - bends[i]) * 0.0625

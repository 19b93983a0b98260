"""TrueType's quadratic splines as the lines and cubics of PostScript, in its direction."""

from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array
from fontgen.fonts.glyphs import Glyphs, bounds, offsets_of
from fontgen.fonts.joining import join

THIRD = 1 / 3  # a complex division is slow


@dataclass(frozen=True, eq=False)
class Cubics:
    controls: Array
    """(4, n, 2) int32: each segment's start, two handles and end."""
    straight: Array
    """(n,) bool: a line, whose handles mean nothing."""
    contours: Array
    """Contour c is the segments from contours[c] up to contours[c + 1]."""
    boxes: Array
    """(glyphs, 4): the bounds of the curves themselves."""


def cubics(glyphs: Glyphs) -> Cubics:
    """Every contour reversed, with its control points rounded to whole units."""
    (start, handle, end), straight, contours = _quadratics(glyphs)
    boxes = _boxes(_axes(start), _axes(handle), _axes(end), contours[glyphs.first_contours])
    controls = np.stack([start, (start + 2 * handle) * THIRD, (end + 2 * handle) * THIRD, end])

    # The outliner's usual piece is two quadratics, and one cubic mostly draws the same.
    first = _pairs(handle, end, straight, contours)
    joined, close = join(np.stack([start[first], handle[first], handle[first + 1], end[first + 1]]))
    controls[:, first[close]] = joined[:, close]
    kept = np.ones(len(straight), bool)
    kept[first[close] + 1] = False
    whole = np.rint(_axes(controls.compress(kept, 1))).astype(np.int32)
    return Cubics(whole, straight[kept], offsets_of(kept)[contours], boxes)


def _axes(z: Array) -> Array:
    """A view with a last axis for x and y."""
    return z[..., None].view(np.float32)


def _pairs(handle: Array, end: Array, straight: Array, contours: Array) -> Array:
    """The first of each two curves that meet midway between their handles. None is in two pairs."""
    linked = (2 * end == handle + np.roll(handle, -1)) & ~straight & ~np.roll(straight, -1)
    linked[contours[1:] - 1] = False
    return np.flatnonzero(linked & ~np.roll(linked, 1))


def _quadratics(glyphs: Glyphs) -> tuple[tuple[Array, Array, Array], Array, Array]:
    """A curve for each off-curve point, and a line for each two on-curve points in a row.

    Points are complex here, which NumPy picks among much more quickly than pairs.
    """
    firsts, lasts = glyphs.contours[:-1], glyphs.contours[1:] - 1
    index = np.arange(len(glyphs.points))
    mirror = np.repeat(firsts + lasts, np.diff(glyphs.contours)) - index
    points = glyphs.points.astype(np.float32, "C").view(np.complex64)[mirror, 0]
    on = glyphs.on_curve[mirror]
    before, after = index - 1, index + 1
    before[firsts], after[lasts] = lasts, firsts
    kept = ~on | on[before]
    handle, straight = points[kept], on[kept]

    def toward(neighbour: Array) -> Array:
        other = points[neighbour]
        return np.where(on[neighbour], other, (other + handle) * 0.5)

    start, end = toward(before[kept]), np.where(straight, handle, toward(after[kept]))
    return (start, handle, end), straight, offsets_of(kept)[glyphs.contours]


def _boxes(start: Array, handle: Array, end: Array, offsets: Array) -> Array:
    bend = start - 2 * handle + end
    turn = np.clip((start - handle) / np.where(bend == 0, 1, bend), 0, 1)
    extreme = start + turn * (2 * (handle - start) + turn * bend)
    return bounds(
        np.floor(np.minimum(start, extreme)), np.ceil(np.maximum(start, extreme)), offsets
    )

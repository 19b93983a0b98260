"""TrueType's quadratic splines as the lines and cubics of PostScript, in its direction."""

from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array
from fontgen.fonts.glyphs import Glyphs, bounds, offsets_of
from fontgen.fonts.joining import join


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
    boxes = _boxes(start, handle, end, contours[glyphs.first_contours])
    controls = np.stack([start, (start + 2 * handle) / 3, (end + 2 * handle) / 3, end])
    controls = np.rint(controls).astype(np.int32)

    # The outliner's usual piece is two quadratics, and one cubic mostly draws the same.
    first = _pairs(handle, end, straight, contours)
    joined, close = join(np.stack([start[first], handle[first], handle[first + 1], end[first + 1]]))
    controls[:, first[close]] = joined[:, close]
    kept = np.ones(len(straight), bool)
    kept[first[close] + 1] = False
    return Cubics(controls[:, kept], straight[kept], offsets_of(kept)[contours], boxes)


def _pairs(handle: Array, end: Array, straight: Array, contours: Array) -> Array:
    """The first of each two curves that meet midway between their handles. None is in two pairs."""
    linked = (
        (2 * end == handle + np.roll(handle, -1, 0)).all(1) & ~straight & ~np.roll(straight, -1)
    )
    linked[contours[1:] - 1] = False
    return np.flatnonzero(linked & ~np.roll(linked, 1))


def _quadratics(glyphs: Glyphs) -> tuple[tuple[Array, Array, Array], Array, Array]:
    """A curve for each off-curve point, and a line for each two on-curve points in a row."""
    firsts, lasts = glyphs.contours[:-1], glyphs.contours[1:] - 1
    index = np.arange(len(glyphs.points))
    mirror = np.repeat(firsts + lasts, np.diff(glyphs.contours)) - index
    points, on = glyphs.points.take(mirror, 0).astype(np.float32), glyphs.on_curve[mirror]
    before, after = index - 1, index + 1
    before[firsts], after[lasts] = lasts, firsts
    kept = ~on | on[before]
    handle, straight = points.compress(kept, 0), on[kept]

    def toward(neighbour: Array) -> Array:
        other = points.take(neighbour, 0)
        return np.where(on[neighbour, None], other, (other + handle) / 2)

    start, end = toward(before[kept]), np.where(straight[:, None], handle, toward(after[kept]))
    return (start, handle, end), straight, offsets_of(kept)[glyphs.contours]


def _boxes(start: Array, handle: Array, end: Array, offsets: Array) -> Array:
    bend = start - 2 * handle + end
    turn = np.clip((start - handle) / np.where(bend == 0, 1, bend), 0, 1)
    extreme = start + turn * (2 * (handle - start) + turn * bend)
    return bounds(
        np.floor(np.minimum(start, extreme)), np.ceil(np.maximum(start, extreme)), offsets
    )

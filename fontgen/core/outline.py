"""Outline: a glyph's closed quadratic splines, and the file in which they go to the fonts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fontgen.core.archives import pack_each, save_arrays, unpack_each
from fontgen.core.ink import Array

if TYPE_CHECKING:
    from fontTools.pens.basePen import AbstractPen

UNITS_PER_EM = 1000


@dataclass(frozen=True, eq=False)
class Outline:
    """Contours in TrueType's form and direction: outer ones clockwise, holes the reverse."""

    points: Array
    """(n, 2) whole font units, with y up from the baseline."""
    on_curve: Array
    """(n,) bool. Midway between two points that are off the curve lies one that is on it."""
    offsets: Array
    """(contours + 1,) int64: contour k is points[offsets[k]:offsets[k + 1]]."""

    def draw(self, pen: AbstractPen) -> None:
        """Draw into a fontTools segment pen."""
        points = [(x, y) for x, y in self.points.tolist()]
        for start, end in pairwise(self.offsets.tolist()):
            contour = points[start:end]
            knots = np.flatnonzero(self.on_curve[start:end]).tolist()
            if knots:
                pen.moveTo(contour[knots[0]])
                for here, there in pairwise([*knots, knots[0] + len(contour)]):
                    piece = [contour[k % len(contour)] for k in range(here + 1, there + 1)]
                    if len(piece) > 1:
                        pen.qCurveTo(*piece)
                    elif here != knots[-1]:  # closing draws the last line
                        pen.lineTo(piece[0])
            else:
                pen.qCurveTo(*contour, None)
            pen.closePath()


EMPTY = Outline(np.empty((0, 2), np.int64), np.empty(0, bool), np.zeros(1, np.int64))


def pack_outlines(outlines: Sequence[Outline]) -> dict[str, Array]:
    arrays = pack_each("on_curve", [outline.on_curve for outline in outlines])
    arrays |= pack_each("contours", [outline.offsets for outline in outlines])
    arrays |= pack_each("outline_points", [outline.points for outline in outlines])
    return arrays | {"outline_points": arrays["outline_points"].astype(np.int16)}


def unpack_outlines(arrays: Mapping[str, Array]) -> list[Outline]:
    names = "outline_points", "on_curve", "contours"
    return [*map(Outline, *(unpack_each(name, arrays) for name in names), strict=True)]


def save_outlines(path: Path, outlines: Mapping[str, Outline]) -> None:
    """Saves one outline for each character."""
    characters = np.array([*outlines], str)
    save_arrays(path, {"characters": characters, **pack_outlines([*outlines.values()])})


def load_outlines(path: Path) -> dict[str, Outline]:
    with np.load(path) as arrays:
        return dict(zip(arrays["characters"].tolist(), unpack_outlines(arrays), strict=True))

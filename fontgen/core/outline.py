"""Outline: a glyph's closed quadratic splines, and the file in which they go to the fonts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fontgen.core.archives import save_arrays
from fontgen.core.ink import Array

if TYPE_CHECKING:
    from fontTools.pens.basePen import AbstractPen

UNITS_PER_EM = 1000


@dataclass(frozen=True, eq=False)
class Outline:
    """Contours in TrueType's form and direction: outer ones clockwise, holes the reverse."""

    points: Array
    """(n, 2) int64 font units, with y up from the baseline."""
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


def save_outlines(path: Path, outlines: Mapping[str, Outline]) -> None:
    """Saves one outline for each character."""
    glyphs = list(outlines.values())
    arrays = {
        "characters": np.array(list(outlines), str),
        "points": np.concatenate([EMPTY.points, *(glyph.points for glyph in glyphs)]),
        "on_curve": np.concatenate([EMPTY.on_curve, *(glyph.on_curve for glyph in glyphs)]),
        "offsets": np.concatenate([EMPTY.offsets[:0], *(glyph.offsets for glyph in glyphs)]),
        "ends": np.cumsum([(0, 0), *((len(g.points), len(g.offsets)) for g in glyphs)], axis=0),
    }
    save_arrays(path, arrays)


def load_outlines(path: Path) -> dict[str, Outline]:
    with np.load(path) as arrays:
        points, on_curve, offsets = arrays["points"], arrays["on_curve"], arrays["offsets"]
        spans = zip(arrays["characters"].tolist(), pairwise(arrays["ends"].tolist()), strict=True)
    return {
        character: Outline(points[start:end], on_curve[start:end], offsets[first:last])
        for character, ((start, first), (end, last)) in spans
    }

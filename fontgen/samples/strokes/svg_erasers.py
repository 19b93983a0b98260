"""What is left of an SVG's lines where an eraser went: a shape in the paper's colour, or a mask."""

from collections.abc import Sequence

import numpy as np
import shapely

from fontgen.core.ink import Array
from fontgen.core.limits import check_limit
from fontgen.samples.strokes.svg_scene import Shape, same_colour
from fontgen.samples.strokes.svg_shapes import flattened

MOST = 1000  # eraser strokes in one character
NARROWEST = 0.8  # of a line's width: a finer eraser leaves ink on both sides
STEP = 0.004  # of the drawing's size: how exactly a line is cut
CRUMB = 0.01  # of that size: a shorter remnant is no stroke


class Erasers:
    def __init__(self, shapes: Sequence[Shape], paper: str, size: float) -> None:
        """Where nothing else shows, lines in the paper's colour are ink meant for a dark page."""
        blank = [
            shape
            for shape in shapes
            if all(
                same_colour(paint, paper)
                for paint in (shape.fill, shape.stroke * bool(shape.pen))
                if paint
            )
        ]
        self.shapes = blank if len(blank) < len(shapes) else []
        self._order, self._size = {shape: k for k, shape in enumerate(shapes)}, size
        every = {*self.shapes, *(hole for shape in shapes for hole in shape.holes)}
        check_limit(len(every), MOST, "eraser strokes")
        self._areas = {shape: self._area(shape) for shape in every}

    def applied(self, line: Array, shape: Shape) -> list[Array]:
        """The pieces that remain of (n, 3) points and widths, which were drawn by `shape`."""
        later = [eraser for eraser in self.shapes if self._order[eraser] > self._order[shape]]
        wide = [e for e in (*later, *shape.holes) if e.fill or e.pen >= NARROWEST * shape.pen]
        if not wide:
            return [line]
        along = np.append(0, np.hypot(*np.diff(line[:, :2], axis=0).T).cumsum())
        count = min(int(along[-1] / (STEP * self._size or 1)), 10 * len(line) + 1000)
        places = np.union1d(along, np.linspace(0, along[-1], count + 1))
        dense = np.column_stack([np.interp(places, along, column) for column in line.T])
        gone = np.any([shapely.contains_xy(self._areas[e], dense[:, :2]) for e in wide], axis=0)
        if not gone.any():
            return [line]
        runs = np.split(np.arange(len(dense)), np.flatnonzero(np.diff(gone)) + 1)
        left = [run for run in runs if not gone[run[0]]]
        return [dense[run] for run in left if np.ptp(places[run]) > CRUMB * self._size]

    def _area(self, shape: Shape) -> shapely.Geometry:
        lines = [flattened(curves, self._size) for curves in shape.subpaths]
        parts = [shapely.LineString(line).buffer(shape.pen / 2) for line in lines]
        if shape.fill:
            parts += [shapely.make_valid(shapely.Polygon(line)) for line in lines if len(line) > 3]
        area = shapely.union_all(parts)
        shapely.prepare(area)
        return area

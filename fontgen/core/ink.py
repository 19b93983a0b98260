"""Ink: strokes with a width at each point, the one type that runs from readers to outliner.

Axes, everywhere: x runs right and y runs down. A glyph's em square is [0, 1] on both axes, with
the Latin baseline at y = BASELINE. Ink straight from a reader is still in its file's unit.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]

BASELINE = 0.88  # ems below the top of the em square
UNMEASURED = 0.0  # the width of a point whose source says nothing of it; the outliner tapers these


@dataclass(frozen=True, eq=False)
class Ink:
    """The ordered, directed strokes of one character."""

    points: Array
    """(n, 3) float64: x, y, and the width as a multiple of the writer's usual pen."""
    offsets: Array
    """(strokes + 1,) int64: stroke k is points[offsets[k]:offsets[k + 1]], and is never empty."""

    @classmethod
    def of(cls, strokes: Iterable[ArrayLike]) -> Ink:
        """Makes ink from (n, 3) strokes, or from (n, 2) strokes whose width is unmeasured."""
        arrays = [np.asarray(stroke, np.float64) for stroke in strokes]
        offsets = [0, *accumulate(map(len, arrays))]
        points = np.full((offsets[-1], 3), UNMEASURED)
        for start, array in zip(offsets, arrays, strict=False):
            points[start : start + len(array), : array.shape[1]] = array
        return cls(points, np.array(offsets, np.int64))

    @classmethod
    def joined(cls, inks: Sequence[Ink]) -> Ink:
        """Makes one ink of the strokes of several, in their order."""
        counts = np.concatenate([[0], *(ink.offsets[1:] - ink.offsets[:-1] for ink in inks)])
        return cls(np.concatenate([np.empty((0, 3)), *(i.points for i in inks)]), counts.cumsum())

    def __len__(self) -> int:
        """The number of strokes."""
        return len(self.offsets) - 1

    @property
    def strokes(self) -> list[Array]:
        return [self.points[start:end] for start, end in pairwise(self.offsets.tolist())]

    @property
    def xy(self) -> Array:
        return self.points[:, :2]

    @cached_property
    def owners(self) -> Array:
        """(n,) the stroke that each point belongs to."""
        return np.arange(len(self)).repeat(self.offsets[1:] - self.offsets[:-1])

    @cached_property
    def steps(self) -> Array:
        """(n,) each point's distance from the one before it; 0 at the start of a stroke."""
        steps = np.zeros(len(self.points))
        moves = self.points[1:] - self.points[:-1]
        np.hypot(moves[:, 0], moves[:, 1], out=steps[1:])
        steps[self.offsets[:-1]] = 0
        return steps

    @cached_property
    def along(self) -> Array:
        """(n,) the length drawn so far, and 1 more for each lift, which keeps strokes apart."""
        return self.steps.cumsum() + self.owners

    def at(self, strokes: Array, shares: Array) -> Array:
        """Returns the places, as in `along`, that lie `shares` (0 to 1) through `strokes`."""
        first, last = self.along[self.offsets[:-1]], self.along[self.offsets[1:] - 1]
        return first[strokes] + shares * (last - first)[strokes]

    @property
    def length(self) -> float:
        return float(self.steps.sum())

    @cached_property
    def box(self) -> Array:
        """(2, 2): the top left and bottom right corners."""
        axes = self.xy.T.copy()  # much quicker to reduce
        return np.array([axes.min(1), axes.max(1)])

    @property
    def centre(self) -> Array:
        return (self.box[0] + self.box[1]) / 2

    @property
    def extent(self) -> Array:
        """The width and the height of the box."""
        return self.box[1] - self.box[0]

    @property
    def size(self) -> float:
        """The longer side of the box."""
        (left, top), (right, bottom) = self.box.tolist()
        return float(max(right - left, bottom - top))

    @cached_property
    def tangents(self) -> Array:
        """(n, 2) unit directions of travel; zero where the pen does not move."""
        chords = self.xy[self.neighbours(1)] - self.xy[self.neighbours(-1)]
        return chords / np.maximum(np.hypot(*chords.T), 1e-12)[:, None]

    def neighbours(self, shift: int) -> Array:
        """(n,) the index of the point `shift` further along, stopping at the stroke's ends."""
        moved = np.arange(len(self.points)) + shift
        if shift < 0:
            return np.maximum(moved, self.offsets[self.owners])
        return np.minimum(moved, self.offsets[self.owners + 1] - 1)

    def moved_to(self, xy: Array) -> Ink:
        """Returns the same strokes and widths, with their points at `xy`."""
        points = self.points.copy()
        points[:, 0], points[:, 1] = xy[:, 0], xy[:, 1]  # much quicker than both at once
        return Ink(points, self.offsets)

    def placed(self, size: float = 1.0, centre: Iterable[float] = (0.5, 0.5)) -> Ink:
        """Returns the ink scaled to `size` with its proportions kept, and centred on `centre`."""
        scale = size / self.size if self.size else 1.0
        return self.stretched((scale, scale), centre)

    def stretched(self, scales: Iterable[float], centre: Iterable[float]) -> Ink:
        """Returns the ink with each axis scaled, and centred on `centre`."""
        points = self.points.copy()
        for axis, old, scale, new in zip(points.T, self.centre, scales, centre, strict=False):
            axis[:] = (axis - old) * scale + new
        return Ink(points, self.offsets)

    def resampled(self, spacing: float, fewest: int = 2) -> Ink:
        """Redraws each stroke as `fewest` or more evenly spaced points, about `spacing` apart."""
        lengths = np.add.reduceat(self.steps, self.offsets[:-1])
        return self.divided(np.maximum(np.rint(lengths / spacing).astype(np.int64) + 1, fewest))

    def divided(self, counts: Array) -> Ink:
        """Redraws stroke k as counts[k] evenly spaced points, which must be two or more."""
        offsets = np.zeros_like(self.offsets)
        counts.cumsum(out=offsets[1:])
        owners = np.arange(len(self)).repeat(counts)
        wanted = self.at(owners, (np.arange(offsets[-1]) - offsets[owners]) / (counts[owners] - 1))
        points = np.empty((len(wanted), 3))
        for axis in range(3):
            points[:, axis] = np.interp(wanted, self.along, self.points[:, axis])
        return Ink(points, offsets)

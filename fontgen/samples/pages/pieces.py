"""A page's ink as pieces that each belong to one character, in order along each line.

A piece is a whole blob of ink. Only a blob that reaches into two characters is taken apart, into
strokes, so that a stroke which crosses a neighbour still goes to its own character.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.samples.pages.lines import Line
from fontgen.samples.pictures import separate
from fontgen.samples.pictures.separate import EDGE, Blobs
from fontgen.samples.tracing.rough import rough_strokes

SPACING = 4.0  # pixels between the points of a stroke
# In characters.
CORE = 0.3  # from a line's middle: a blob that comes so near to two lines is shared by them
ASTRAY = 0.53  # from a line's middle: ink that lies farther, on average, is not on it
INTO = 0.22  # past the border between two characters: a blob that goes so far both ways is shared
THROUGH = 0.33  # the same for a stroke, which is then cut there


@dataclass(frozen=True, eq=False)
class Piece:
    strokes: list[Array]
    blob: int
    whole: bool
    """Whether it is all of its blob."""
    left: float
    right: float
    middle: float
    length: float

    @classmethod
    def of(cls, strokes: list[Array], blob: int, whole: bool) -> Piece:
        x = np.concatenate(strokes)[:, 0]
        return cls(strokes, blob, whole, x.min(), x.max(), x.mean(), len(x) * SPACING)


class PageInk:
    """An ink map with its blobs and their strokes."""

    def __init__(self, ink_map: Array) -> None:
        self.ink_map, mask = ink_map, ink_map >= EDGE
        self.blobs, self.pen = Blobs.of(mask), separate.pen_width(mask)
        self.strokes: dict[int, list[Array]] = defaultdict(list)
        """Of each blob."""
        if rough := rough_strokes(mask):
            for first, even in zip(rough, Ink.of(rough).resampled(SPACING).strokes, strict=True):
                column, row = np.rint(first[0]).astype(int)
                self.strokes[int(self.blobs.labels[row, column])].append(even[:, :2])
        self.strokes.pop(0, None)

    def pieces(self, lines: Sequence[Line], borders: Sequence[Array]) -> list[list[Piece]]:
        """Those of each line, from the left. `borders` has the x between its characters."""
        found: list[list[Piece]] = [[] for _ in lines]
        for blob, strokes in self.strokes.items():
            parts = list(_by_line(strokes, lines))
            for k, own in parts:
                piece, size = Piece.of(own, blob, len(own) == len(strokes)), lines[k].size
                if len(_crossed(piece.left, piece.right, borders[k], INTO * size)):
                    halves = (half for s in own for half in _cut(s, borders[k], THROUGH * size))
                    found[k] += [Piece.of([half], blob, False) for half in halves]
                else:
                    found[k].append(piece)
        return [sorted(pieces, key=lambda piece: piece.middle) for pieces in found]

    def is_shared(self, pieces: Sequence[Piece]) -> bool:
        """Whether the pieces lack some of a blob that they are part of."""
        points = sum(len(stroke) for piece in pieces for stroke in piece.strokes)
        blobs = {piece.blob for piece in pieces}
        return points < sum(len(stroke) for blob in blobs for stroke in self.strokes[blob])

    def ink_of(self, pieces: Sequence[Piece]) -> tuple[Array, tuple[slice, slice]]:
        """Returns the ink map of just these pieces, and where on the page it lies."""
        points = np.concatenate([stroke for piece in pieces for stroke in piece.strokes])
        margin = self.pen + 6
        corner = np.maximum(points.min(0) - margin, 0).astype(int)
        right, bottom = (points.max(0) + margin + 1).astype(int)
        box = slice(corner[1], bottom), slice(corner[0], right)
        labels = self.blobs.labels[box]
        kept = np.isin(labels, [piece.blob for piece in pieces if piece.whole])
        if shared := sorted({piece.blob for piece in pieces if not piece.whole}):
            own, any_ = (
                _distances(strokes, corner, labels.shape)
                for strokes in (
                    [stroke for piece in pieces for stroke in piece.strokes],
                    [stroke for blob in shared for stroke in self.strokes[blob]],
                )
            )
            # What the pen covered stays, even where another character's stroke is nearer.
            kept |= np.isin(labels, shared) & (
                own <= (any_ + 0.5).clip(self.pen / 2, 1.5 * self.pen)
            )
        return separate.only(self.ink_map[box], kept), box


def _by_line(strokes: list[Array], lines: Sequence[Line]) -> Iterator[tuple[int, list[Array]]]:
    """Yields each line that has some of a blob's strokes, with those strokes."""
    x, y = np.concatenate(strokes, dtype=float).T
    near = [k for k, line in enumerate(lines) if line.passes(x[0], y[0], *np.ptp([x, y], 1))]
    if not near:
        return
    aways = np.array([lines[k].distances(x, y) for k in near])
    if (aways.min(1) < CORE).sum() < 2:
        if aways[best := int(aways.mean(1).argmin())].mean() < ASTRAY:
            yield near[best], strokes
        return
    starts = np.cumsum([0, *map(len, strokes)])[:-1]
    owners = np.add.reduceat(aways, starts, 1).argmin(0)
    for owner in np.unique(owners):
        yield near[owner], [s for s, k in zip(strokes, owners, strict=True) if k == owner]


def _crossed(left: float, right: float, borders: Array, by: float) -> Array:
    return borders[(borders > left + by) & (borders < right - by)]


def _cut(stroke: Array, borders: Array, by: float) -> list[Array]:
    x = stroke[:, 0]
    sides = _crossed(x.min(), x.max(), borders, by).searchsorted(x)
    ends = [0, *np.flatnonzero(np.diff(sides)) + 1, len(x)]
    return [stroke[start:end] for start, end in pairwise(ends)]


def _distances(strokes: Sequence[Array], corner: Array, shape: tuple[int, ...]) -> Array:
    """Of each pixel of a box from the nearest of the strokes."""
    canvas = np.ones(shape, np.uint8)
    lines = [np.rint(stroke.repeat(2, 0) - corner).astype(np.int32) for stroke in strokes]
    cv2.polylines(canvas, lines, False, 0)
    return cv2.distanceTransform(canvas, cv2.DIST_L2, 3)

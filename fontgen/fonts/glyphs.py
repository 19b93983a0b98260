"""All the glyphs of a font as a few long arrays, so that tables are encoded with no point loop."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from fontgen.characters.marks.spacing import SPACES, advance, is_proportional, lines_of, right_side
from fontgen.characters.marks.vertical import COLUMN
from fontgen.characters.natural_spacing import is_fitted, natural_sides
from fontgen.core.ink import Array
from fontgen.core.outline import Outline
from fontgen.fonts.metrics import ASCENT, DESCENT, EM

# A frame, clockwise, around a hole that runs the other way.
NOTDEF = Outline(
    points=np.array(
        [[150, 150, 850, 850, 200, 800, 800, 200], [-20, 780, 780, -20, 30, 30, 730, 730]]
    ).T,
    on_curve=np.ones(8, bool),
    offsets=np.array([0, 4, 8]),
)


@dataclass(frozen=True, eq=False)
class Glyphs:
    """Glyph 0 is .notdef, and glyph g is keys[g - 1]."""

    keys: list[str]
    """The characters in code point order, which keeps the cmap short; then the first alternates
    ("的.1") in that order, then the second."""
    points: Array
    """(n, 2) int32 font units, y up, in TrueType form and direction."""
    on_curve: Array
    """(n,) bool."""
    contours: Array
    """Contour c is points[contours[c]:contours[c + 1]]."""
    first_contours: Array
    """Glyph g has the contours from first_contours[g] up to first_contours[g + 1]."""
    full_widths: Array
    """(glyphs,) the advance of each that is not proportional by nature."""

    @classmethod
    def of(cls, outlines: Mapping[str, Outline]) -> Glyphs:
        keys = sorted(outlines, key=lambda key: (len(key), key[1:], key))
        ordered = [NOTDEF, *(outlines[key] for key in keys)]
        return cls(
            keys,
            np.concatenate([_within_line(o.points) for o in ordered]).astype(np.int32),
            np.concatenate([o.on_curve for o in ordered]).astype(bool),
            offsets_of(np.concatenate([o.offsets[1:] - o.offsets[:-1] for o in ordered])),
            offsets_of(np.array([len(o.offsets) - 1 for o in ordered])),
            np.full(len(ordered), EM),
        )

    def spaced_naturally(self, gap: float) -> Glyphs:
        """The same glyphs, with hanzi that stand `gap` ems apart."""
        fitted, sides = self.natural_sides(gap)
        starts, widths = np.zeros(len(self.order), np.int32), self.full_widths.copy()
        starts[fitted], widths[fitted] = sides[:, 0], sides[:, 1] - sides[:, 0]
        points = self.points.copy()
        points[:, 0] -= starts.repeat(np.diff(self.offsets))
        return replace(self, points=points, full_widths=widths)

    def natural_sides(self, gap: float) -> tuple[list[int], Array]:
        """The glyphs that natural spacing changes, and where each one's room starts and ends."""
        wanted = [False, *(is_fitted(key[0]) and key[0] not in COLUMN for key in self.keys)]
        chosen, counts = self.is_inked & wanted, np.diff(self.offsets)
        fitted, x = np.flatnonzero(chosen).tolist(), self.points[chosen.repeat(counts), 0] / EM
        characters = [self.keys[g - 1][0] for g in fitted]
        sides = natural_sides(characters, x, offsets_of(counts[chosen]), gap)
        return fitted, np.rint(sides * EM).astype(np.int32)

    def contours_of(self, glyph: int) -> list[Array]:
        ends = self.contours[self.first_contours[glyph] : self.first_contours[glyph + 1] + 1]
        return [self.points[start:end] for start, end in pairwise(ends.tolist())]

    @cached_property
    def characters(self) -> list[str]:
        """The keys that are not alternates."""
        return [key for key in self.keys if len(key) == 1]

    @cached_property
    def order(self) -> list[str]:
        """Glyph names as fontTools spells CIDs. No format that is written stores them."""
        return [".notdef", *(f"cid{g + 1:05d}" for g in range(len(self.keys)))]

    @cached_property
    def offsets(self) -> Array:
        """Glyph g is points[offsets[g]:offsets[g + 1]]."""
        return self.contours[self.first_contours]

    @cached_property
    def takes(self) -> dict[str, list[str]]:
        """The glyph names of each character: its own, then its alternates."""
        takes: dict[str, list[str]] = {}
        for key, name in zip(self.keys, self.order[1:], strict=True):
            takes.setdefault(key[0], []).append(name)
        return takes

    @cached_property
    def is_inked(self) -> Array:
        """(glyphs,) bool."""
        return np.diff(self.offsets) > 0

    @cached_property
    def boxes(self) -> Array:
        """(glyphs, 4): the bounds of all points, on and off the curve."""
        return bounds(self.points, self.points, self.offsets)

    @cached_property
    def advances(self) -> Array:
        """(glyphs,) font units."""
        advances = self.full_widths.astype(np.int32)
        for g, key in enumerate(self.keys, 1):
            if is_proportional(key[0]) or key[0] in SPACES:
                advances[g] = round(EM * advance(key[0], right_side(lines_of(self.contours_of(g)))))
        return advances

    @cached_property
    def digest(self) -> str:
        """Changes with any character, point or advance."""
        digest = hashlib.sha256("".join(self.keys).encode())
        for array in self.points, self.on_curve, self.contours, self.first_contours, self.advances:
            digest.update(array.astype("<i4").tobytes())
        return digest.hexdigest()


def offsets_of(counts: Array) -> Array:
    """Where each of consecutive groups of these sizes starts, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])


def in_short_runs(fresh: Array, longest: int) -> Array:
    """(n,) bool: where runs start, once those that start at `fresh` are cut to the `longest`."""
    index = np.arange(len(fresh))
    return (index - np.maximum.accumulate(index * fresh)) % longest == 0


def bounds(lows: Array, highs: Array, offsets: Array) -> Array:
    """(groups, 4): left, bottom, right and top of each group of rows; zero for an empty group."""
    boxes = np.zeros((len(offsets) - 1, 4), np.int32)
    inked = np.diff(offsets) > 0
    boxes[inked, :2] = np.minimum.reduceat(lows, offsets[:-1][inked])
    boxes[inked, 2:] = np.maximum.reduceat(highs, offsets[:-1][inked])
    return boxes


def encoded(codes: Array, lengths: Array, offsets: Array) -> list[bytes]:
    """Joins the first `lengths` bytes of each row of `codes`, for each group of rows."""
    masks = np.tri(codes.shape[1] + 1, codes.shape[1], -1, bool)  # row k keeps k bytes
    data = codes.astype(np.uint8).compress(masks.take(lengths, 0).ravel()).tobytes()
    return [data[start:end] for start, end in pairwise(offsets_of(lengths)[offsets].tolist())]


def _within_line(points: Array) -> Array:
    """Moves points, and only if need be shrinks them, to where Windows does not clip them."""
    if not len(points):
        return points.reshape(0, 2)
    low, high = points[:, 1].min(), points[:, 1].max()
    if low >= DESCENT and high <= ASCENT:
        return points
    scale = min(1.0, (ASCENT - DESCENT) / (high - low))
    bottom = np.clip(low, DESCENT, ASCENT - (high - low) * scale)
    middle = points[:, 0].mean()
    return np.rint((points - [middle, low]) * scale + [middle, bottom])

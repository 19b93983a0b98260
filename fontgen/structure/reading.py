"""Ink, read as the strokes of a character."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fontgen.ink import Array, Ink
from fontgen.matching.match import SPACING, match
from fontgen.outlines.flow import flow
from fontgen.outlines.plane import as_complex
from fontgen.structure.knots import KNOTS


@dataclass(frozen=True, eq=False)
class Reading:
    line: Ink
    """In the unit square."""
    places: Array
    """(standard strokes, KNOTS) each knot as a fractional index into `line`; NaN if unwritten."""

    @cached_property
    def along(self) -> Array:
        """(points,) how far the pen has drawn by each point of `line`."""
        return np.cumsum(self.line.steps)

    @cached_property
    def knots(self) -> Array:
        z = as_complex(self.line.xy)
        return np.interp(self.places, np.arange(len(z)), z)

    @cached_property
    def spans(self) -> list[tuple[int, int, int]]:
        """First point, last point and standard stroke of each written one, in the order written."""
        ends = np.rint(np.sort(self.places[:, [0, -1]])).tolist()
        return sorted((int(a), int(b), k) for k, (a, b) in enumerate(ends) if not np.isnan(a))

    @property
    def stray(self) -> float:
        """The length of the longest line that holds no standard stroke."""
        lengths = np.add.reduceat(self.line.steps, self.line.offsets[:-1])
        for first, last, _ in self.spans:
            lengths[self.line.owners[first] : self.line.owners[last] + 1] = 0
        return float(lengths.max())


def read(model: Ink, ink: Ink) -> Reading:
    """Find the strokes of `model` in any ink."""
    model = model.resampled(SPACING, 3)
    found, line = match(model, ink), flow(ink.placed()).placed()
    coarse = np.interp(_knot_places(model), np.arange(len(found.places)), found.places)
    # The match has the same lines with fewer points, and both are evenly spaced.
    return Reading(line, np.interp(coarse, _ends(found.sample).ravel(), _ends(line).ravel()))


def read_model(model: Ink) -> Reading:
    """A model as a reading of itself."""
    line = flow(model)
    return Reading(line, _knot_places(line))


def _knot_places(ink: Ink) -> Array:
    return np.linspace(*_ends(ink).T, KNOTS, axis=1)


def _ends(ink: Ink) -> Array:
    return np.column_stack([ink.offsets[:-1], ink.offsets[1:] - 1])

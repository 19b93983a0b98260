"""Ink, read as the strokes of a character."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fontgen.ink import Array, Ink
from fontgen.matching.guided import guide_template
from fontgen.matching.match import match
from fontgen.matching.partners import Match
from fontgen.outlines.flow import flow
from fontgen.outlines.plane import as_complex
from fontgen.structure.knots import KNOTS

STRAIGHT_ON = 0.85  # the cosine of the greatest turn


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


def read(character: str, ink: Ink) -> Reading:
    """Find a character's standard strokes in any ink."""
    return reading_of(match(guide_template(character), ink), ink)


def reading_of(found: Match, ink: Ink) -> Reading:
    """From the match of `ink` to its guide."""
    line = flow(ink.placed()).placed()
    coarse = np.interp(_knot_places(found.targets), np.arange(len(found.places)), found.places)
    # The match has the same lines with fewer points, and both are evenly spaced.
    places = np.interp(coarse, _ends(found.sample).ravel(), _ends(line).ravel())
    return _carried_on(Reading(line, places))


def _carried_on(reading: Reading) -> Reading:
    """With each stroke as long as the ink that runs straight on from it, as a reader sees it.

    The match would rather call the top of 巳 a tail than admit that it is not 己.
    """
    line, spans, places = reading.line, reading.spans, reading.places.copy()
    headings, owners = as_complex(line.tangents), line.owners
    taken = np.zeros(len(owners), bool)
    for first, last, _ in spans:
        taken[first : last + 1] = True
    for first, last, stroke in spans:
        order = np.argsort(places[stroke])
        for point, knot, way in ((first, order[0], -1), (last, order[-1], 1)):
            own = headings[point].conjugate()
            while (
                0 <= point + way < len(owners)
                and owners[point + way] == owners[point]
                and not taken[point + way]
                and (headings[point + way] * own).real > STRAIGHT_ON
            ):
                point += way
                places[stroke, knot], taken[point] = point, True
    return Reading(line, places)


def read_model(model: Ink) -> Reading:
    """A model as a reading of itself."""
    line = flow(model)
    return Reading(line, _knot_places(line))


def _knot_places(ink: Ink) -> Array:
    return np.linspace(ink.offsets[:-1], ink.offsets[1:] - 1, KNOTS, axis=1)


def _ends(ink: Ink) -> Array:
    return np.column_stack([ink.offsets[:-1], ink.offsets[1:] - 1])

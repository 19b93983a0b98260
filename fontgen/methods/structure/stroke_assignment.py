"""Which part of a sample's ink is which stroke of its character's guide."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import isnan

import numpy as np

from fontgen.core.flow import flow
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex
from fontgen.methods.alignment.guide_template import guide_template
from fontgen.methods.alignment.match import match
from fontgen.methods.alignment.match_result import Match
from fontgen.methods.structure.knots import SHARES

STRAIGHT_ON = 0.85  # the cosine of the greatest turn


@dataclass(frozen=True, eq=False)
class StrokeAssignment:
    """Smoothed ink, and the place on it of each knot of each of the guide's strokes."""

    line: Ink
    """In the unit square."""
    places: Array
    """(guide strokes, KNOTS) each knot as a fractional index into `line`; NaN if unwritten."""

    @cached_property
    def along(self) -> list[float]:
        """How far the pen has drawn by each point. This and the next two are quicker as lists."""
        return self.line.steps.cumsum().tolist()

    @cached_property
    def owners(self) -> list[int]:
        """The line that each point is on."""
        return self.line.owners.tolist()

    @cached_property
    def lifts(self) -> list[int]:
        """The first point of each line, and then the count of all."""
        return self.line.offsets.tolist()

    @cached_property
    def knots(self) -> Array:
        z = as_complex(self.line.xy)
        return np.interp(self.places, np.arange(len(z)), z)

    @cached_property
    def spans(self) -> list[tuple[int, int, int]]:
        """First point, last point and guide stroke of each written one, in the order written."""
        ends = np.rint(np.sort(self.places[:, [0, -1]])).tolist()
        return sorted((int(a), int(b), k) for k, (a, b) in enumerate(ends) if not isnan(a))

    @cached_property
    def joins(self) -> list[tuple[int, int]]:
        """Guide strokes that were written in one line, the first before the second."""
        owners = self.owners
        return [(a[2], b[2]) for a, b in pairwise(self.spans) if owners[a[1]] == owners[b[0]]]


def assign_strokes(guide: Ink, ink: Ink) -> StrokeAssignment:
    """Find a guide's strokes in any ink."""
    return assignment_of(match(guide_template(guide), ink), ink)


def assignment_of(found: Match, ink: Ink) -> StrokeAssignment:
    """Makes the assignment from `found`, the match of `ink` to its guide."""
    line = flow(ink.placed()).placed()
    coarse = np.interp(_knot_places(found.targets), np.arange(len(found.places)), found.places)
    # The match has the same lines with fewer points, and both are evenly spaced.
    places = np.interp(coarse, _ends(found.sample).ravel(), _ends(line).ravel())
    return _carried_on(StrokeAssignment(line, places))


def _carried_on(assignment: StrokeAssignment) -> StrokeAssignment:
    """Lengthens each stroke over any unassigned ink that runs straight on from its ends.

    The match would rather call the top of 巳 a tail than admit that it is not 己.
    """
    line, spans, places = assignment.line, assignment.spans, assignment.places.copy()
    headings, owners = as_complex(line.tangents).tolist(), assignment.owners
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
    return StrokeAssignment(line, places)


def assignment_of_guide(guide: Ink) -> StrokeAssignment:
    """Assigns each stroke of a guide to itself, so that it can be cut as a sample is."""
    line = flow(guide)
    return StrokeAssignment(line, _knot_places(line))


def _knot_places(ink: Ink) -> Array:
    first, last = ink.offsets[:-1, None], ink.offsets[1:, None] - 1
    return first + (last - first) * SHARES


def _ends(ink: Ink) -> Array:
    return np.column_stack([ink.offsets[:-1], ink.offsets[1:] - 1])

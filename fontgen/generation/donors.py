"""The writer's samples as a bank of stroke runs."""

from collections.abc import Container, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from fontgen.core.ink import Array, Ink
from fontgen.generation.neatness import Tidying
from fontgen.generation.pieces import Loan, Piece, cut
from fontgen.generation.runs import LONGEST
from fontgen.methods.structure.knots import knots_of, warped
from fontgen.methods.structure.stroke_assignment import StrokeAssignment
from fontgen.methods.structure.stroke_table import Strokes

# Costs are in units of one more run.
SEVERED = 0.1  # for each ligature that is cut
SCRAWL = 30.0  # for each stroke, times its mean squared distance from a smooth warp of its guide
MISSHAPEN = 1.0  # for each stroke, times the mean of 1 - cos between its headings and its guide's
ABBREVIATED = 0.3  # for each stroke that the writer fused with others or left out
FRAYED = 0.6  # for such a stroke on either side of a cut, since its ink may be on the other
STIFFNESS = 0.01  # of that warp


@dataclass(frozen=True, eq=False)
class Donor:
    """A sample from which runs of strokes may be cut for other characters."""

    guide: Ink
    assignment: StrokeAssignment
    knots: Array
    """Those of the assignment, with each unwritten stroke where the others say that it belongs."""
    handicaps: Array
    """(strokes, LONGEST) what each run costs, by its first stroke and its length."""
    scrawls: Array
    """(strokes, LONGEST) the part of that cost for each unit of choosiness."""

    @cached_property
    def strokes(self) -> Strokes:
        return Strokes.of(self.guide)

    def piece(self, run: range, tidying: Tidying, last: bool) -> Piece:
        return cut(self.assignment, self.knots, run, tidying, last)


def donor_of(guide: Ink, assignment: StrokeAssignment, choosiness: float) -> Donor:
    """Makes a sample a donor, and prices each of its runs by how well it was written.

    An abbreviated component is cheap as a whole, and dear to cut up.
    """
    unwritten = np.isnan(assignment.places[:, 0])
    meant = warped(knots_of(guide), assignment.knots, STIFFNESS)
    knots = np.where(unwritten[:, None], meant, assignment.knots)
    scrawl = np.append(_scrawl(meant, knots)[:-1], 0)  # the last stroke may sweep as it likes
    costs = np.where(unwritten, ABBREVIATED, choosiness * scrawl).tolist()
    lacking = unwritten.tolist()
    frayed = [0, *(FRAYED * (unwritten[1:] * 1 + unwritten[:-1])), 0]  # by the place of a cut
    handicaps = np.full((len(guide), LONGEST), np.inf)
    for first in range(len(guide)):
        for end in range(first + 1, min(first + LONGEST, len(guide)) + 1):
            if 2 * sum(lacking[first:end]) < end - first:
                severed = sum((first <= a < end) != (first <= b < end) for a, b in assignment.joins)
                cuts = frayed[first] + frayed[end] + SEVERED * severed
                handicaps[first, end - first - 1] = sum(costs[first:end]) + cuts
    later = sliding_window_view(np.pad(np.where(unwritten, 0, scrawl), (0, LONGEST - 1)), LONGEST)
    return Donor(guide, assignment, knots, handicaps, later.cumsum(1))


def _scrawl(meant: Array, written: Array) -> Array:
    """(strokes,) how far each is from the shape that was meant."""
    turns = 1 - np.cos(np.angle(np.diff(written) * np.diff(meant).conj()))
    return SCRAWL * (abs(written - meant) ** 2).mean(1) + MISSHAPEN * turns.mean(1)


@dataclass(eq=False)
class DonorBank:
    """The strokes of all donors, numbered end to end."""

    donors: Mapping[str, Donor]
    _pieces: dict[tuple[float, ...], Piece] = field(default_factory=dict)

    def __post_init__(self) -> None:
        donors = self.donors.values()
        self.strokes = Strokes.joined([donor.strokes for donor in donors])
        self.knots = np.concatenate([donor.knots for donor in donors])
        self.handicaps = np.concatenate([donor.handicaps for donor in donors])
        self.scrawls = np.concatenate([donor.scrawls for donor in donors])
        self._prices: dict[float, Array] = {}
        self.origins = [(c, k) for c in self.donors for k in range(len(self.donors[c].handicaps))]

    def prices(self, choosier: float) -> Array:
        """The handicaps, with so much more choosiness."""
        if choosier not in self._prices:
            self._prices[choosier] = self.handicaps + choosier * self.scrawls
        return self._prices[choosier]

    def repriced(self, barred: Container[str], choosier: float = 0) -> DonorBank:
        """The same bank with no run of the `barred` donors, and with so much more choosiness."""
        bank = copy(self)
        bank.handicaps, bank._prices = self.prices(choosier).copy(), {}
        bank.handicaps[[character in barred for character, _ in self.origins]] = np.inf
        return bank

    def piece(self, start: int, count: int, tidying: Tidying, last: bool) -> Piece:
        key = start, count, tidying.ligature, tidying.tail, last
        if key not in self._pieces:
            character, first = self.origins[start]
            run = range(first, first + count)
            piece = self.donors[character].piece(run, tidying, last)
            self._pieces[key] = replace(piece, loan=Loan(character, run))
        return self._pieces[key]

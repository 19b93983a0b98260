"""The writer's samples as a bank of stroke runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Array
from fontgen.generation.neatness import Tidying
from fontgen.generation.pieces import Piece, cut
from fontgen.generation.runs import LONGEST, Strokes
from fontgen.methods.structure.check import STRAY, GuideStructure
from fontgen.methods.structure.knots import warped
from fontgen.methods.structure.stroke_assignment import StrokeAssignment

# Costs are in units of one more run.
FAULT = 0.6  # for each structural fault within a run
SEVERED = 0.25  # for each ligature that is cut
SCRAWL = 30.0  # for each stroke, times its mean squared distance from a smooth warp of its guide
MISSHAPEN = 1.0  # for each stroke, times the mean of 1 - cos between its headings and its guide's
SUSPECT = 0.2  # for each stroke of a sample with a line too many or too few, so perhaps misread
STIFFNESS = 0.01  # of that warp


@dataclass(frozen=True, eq=False)
class Donor:
    """A sample from which runs of strokes may be cut for other characters."""

    structure: GuideStructure
    strokes: Strokes
    assignment: StrokeAssignment
    joins: list[tuple[int, int]]
    """Guide strokes that were written in one line, the first before the second."""
    handicaps: Array
    """(strokes, LONGEST) what each run costs, by its first stroke and its length."""


def donor_of(character: str, assignment: StrokeAssignment, tidying: Tidying) -> Donor:
    """Makes a sample a donor, and prices each of its runs by how well it was written."""
    guide, structure = unit_guide(character), GuideStructure.of(character)
    owners = assignment.line.owners
    joins = [(a[2], b[2]) for a, b in pairwise(assignment.spans) if owners[a[1]] == owners[b[0]]]
    scrawl = tidying.choosiness * _scrawl(structure.knots, assignment.knots)
    if assignment.stray > STRAY or np.isinf(scrawl).any():
        scrawl += SUSPECT
    faults = np.triu(structure.faults(assignment.knots))
    handicaps = np.full((len(guide), LONGEST), np.inf)
    for first in range(len(guide)):
        for end in range(first + 1, min(first + LONGEST, len(guide)) + 1):
            severed = sum((first <= a < end) != (first <= b < end) for a, b in joins)
            own = scrawl[first:end].sum() + FAULT * faults[first:end, first:end].sum()
            handicaps[first, end - first - 1] = own + SEVERED * severed
    return Donor(structure, Strokes.of(guide), assignment, joins, handicaps)


def _scrawl(guide: Array, written: Array) -> Array:
    """(strokes,) how far each is from its guide; infinite if it was not written."""
    meant = warped(guide, written, STIFFNESS)
    turns = 1 - np.cos(np.angle(np.diff(written) * np.diff(meant).conj()))
    costs = SCRAWL * (abs(written - meant) ** 2).mean(1) + MISSHAPEN * turns.mean(1)
    return np.nan_to_num(costs, nan=np.inf)


@dataclass(eq=False)
class DonorBank:
    """The strokes of all donors, numbered end to end."""

    donors: Mapping[str, Donor]
    _pieces: dict[tuple[float, ...], Piece] = field(default_factory=dict)

    def __post_init__(self) -> None:
        donors = self.donors.values()
        self.strokes = Strokes.joined([donor.strokes for donor in donors])
        self.handicaps = np.concatenate([donor.handicaps for donor in donors])
        self.origins = [(c, k) for c in self.donors for k in range(len(self.donors[c].handicaps))]

    def piece(self, start: int, count: int, tidying: Tidying, last: bool) -> Piece:
        key = start, count, tidying.ligature, tidying.tail, last
        if key not in self._pieces:
            character, first = self.origins[start]
            assignment, run = self.donors[character].assignment, range(first, first + count)
            self._pieces[key] = cut(assignment, run, tidying, last)
        return self._pieces[key]

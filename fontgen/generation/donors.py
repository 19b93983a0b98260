"""The writer's samples as a bank of stroke runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from fontgen.generation.neatness import Tidying
from fontgen.generation.pieces import Piece, cut
from fontgen.generation.runs import LONGEST, Strokes
from fontgen.ink import Array
from fontgen.structure.check import STRAY, Standard
from fontgen.structure.knots import warped
from fontgen.structure.reading import Reading
from fontgen.templates.guides import model_of

# Costs are in units of one more run.
FAULT = 0.6  # for each structural fault within a run
SEVERED = 0.25  # for each ligature that is cut
SCRAWL = 30.0  # for each stroke, times its mean squared distance from a smooth warp of its model
MISSHAPEN = 1.0  # for each stroke, times the mean of 1 - cos between its headings and its model's
SUSPECT = 0.2  # for each stroke of a sample with a line too many or too few, so perhaps misread
STIFFNESS = 0.01  # of that warp


@dataclass(frozen=True, eq=False)
class Donor:
    standard: Standard
    strokes: Strokes
    reading: Reading
    joins: list[tuple[int, int]]
    """Standard strokes that were written in one line, the first before the second."""
    handicaps: Array
    """(strokes, LONGEST) what each run costs, by its first stroke and its length."""


def donor_of(character: str, reading: Reading, tidying: Tidying) -> Donor:
    model, standard = model_of(character), Standard.of(character)
    owners = reading.line.owners
    joins = [(a[2], b[2]) for a, b in pairwise(reading.spans) if owners[a[1]] == owners[b[0]]]
    scrawl = tidying.choosiness * _scrawl(standard.knots, reading.knots)
    if reading.stray > STRAY or np.isinf(scrawl).any():
        scrawl += SUSPECT
    faults = np.triu(standard.faults(reading.knots))
    handicaps = np.full((len(model), LONGEST), np.inf)
    for first in range(len(model)):
        for end in range(first + 1, min(first + LONGEST, len(model)) + 1):
            severed = sum((first <= a < end) != (first <= b < end) for a, b in joins)
            own = scrawl[first:end].sum() + FAULT * faults[first:end, first:end].sum()
            handicaps[first, end - first - 1] = own + SEVERED * severed
    return Donor(standard, Strokes.of(model), reading, joins, handicaps)


def _scrawl(standard: Array, written: Array) -> Array:
    """(strokes,) how far each is from its standard form; infinite if it was not written."""
    meant = warped(standard, written, STIFFNESS)
    turns = 1 - np.cos(np.angle(np.diff(written) * np.diff(meant).conj()))
    costs = SCRAWL * (abs(written - meant) ** 2).mean(1) + MISSHAPEN * turns.mean(1)
    return np.nan_to_num(costs, nan=np.inf)


@dataclass(eq=False)
class Bank:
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
            reading, run = self.donors[character].reading, range(first, first + count)
            self._pieces[key] = cut(reading, run, tidying, last)
        return self._pieces[key]

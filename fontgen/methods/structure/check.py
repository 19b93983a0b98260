"""The structural check. Lengths are in character sizes."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Array
from fontgen.methods.structure.contacts import Contacts
from fontgen.methods.structure.knots import knots_of, radius_of
from fontgen.methods.structure.rivals import Rival, rivals_of, traits
from fontgen.methods.structure.stroke_assignment import StrokeAssignment

STRAY = 0.05  # a longer line that holds no guide stroke is an added one
SHORTEST = 0.3  # of a stroke's guide length: less is a stroke lost
CROSSING = 0.055  # arms this long make a crossing plain to see
MEETING = 0.015  # and with arms this short, strokes only meet
OVERSHOOT = 0.1  # a hand runs past a meeting by less, and no reader minds
BURIED = 0.7  # a stroke with this share of its knots under another cannot be seen,
SHARED = 0.3  # unless the guide hides more than this too
FUSED = 0.05  # a stroke that runs on into another with a smaller seam makes one stroke with it
TOWARD_RIVAL = 0.35  # of the way from a character to its rival: the middle, less a margin


@dataclass(frozen=True)
class GuideStructure:
    """The structure that a character should have, as its guide shows it."""

    knots: Array
    contacts: Contacts
    rivals: list[Rival]

    @staticmethod
    @lru_cache(maxsize=1)  # an alternate follows its character
    def of(character: str) -> "GuideStructure":
        knots = knots_of(unit_guide(character))
        contacts = Contacts.of(knots)
        return GuideStructure(knots, contacts, rivals_of(character, knots, contacts))

    def faults(self, knots: Array) -> Array:
        """(strokes, strokes) bool: pairs that meet wrongly and, on the diagonal, strokes at fault.

        Where the whole reads as another character, every stroke is at fault.
        """
        unwritten = np.isnan(knots[:, 0])
        written = slice(None) if (whole := not np.count_nonzero(unwritten)) else ~unwritten
        if not whole and unwritten.all():
            return np.diag(unwritten)
        knots = knots * (radius_of(self.knots[written]) / (radius_of(knots[written]) or 1))
        meant, seen = self.contacts, Contacts.of(knots)
        faults = (seen.depths < self._limits[0]) | (seen.depths > self._limits[1])
        faults |= (seen.hidden > self._limits[2]) | (seen.seams < self._limits[3])
        faults = faults | faults.T
        wrong = unwritten | (seen.lengths < SHORTEST * meant.lengths)
        if not whole:
            faults[unwritten] = faults[:, unwritten] = False
        elif self.rivals:
            change = traits(knots, seen) - traits(self.knots, meant)
            wrong |= any((rival.weights @ change).real > TOWARD_RIVAL for rival in self.rivals)
        faults.flat[:: len(faults) + 1] = wrong
        return faults

    @cached_property
    def _limits(self) -> tuple[Array, ...]:
        """For each two strokes: the least and most depth, the most hidden, and the least seam."""
        meant = self.contacts
        return (
            np.where(meant.depths > CROSSING, 0, -np.inf),
            np.where(meant.depths < MEETING, OVERSHOOT, np.inf),
            np.where(meant.hidden < SHARED, BURIED, np.inf),
            np.where(meant.seams > 3 * FUSED, FUSED, -np.inf),
        )

    def passes(self, assignment: StrokeAssignment) -> bool:
        """Whether ink has all of the guide's strokes, meeting as they should, and no other line."""
        return assignment.stray <= STRAY and not self.faults(assignment.knots).any()

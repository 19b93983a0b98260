"""The habits of a hand that all its generated glyphs share."""

from dataclasses import dataclass

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Ink
from fontgen.generation.joins import Joins
from fontgen.generation.layout import Slant
from fontgen.generation.neatness import Tidying
from fontgen.generation.pieces import Piece, cut
from fontgen.matching.hand import Hand
from fontgen.methods.structure.knots import knots_of
from fontgen.methods.structure.stroke_assignment import assignment_of, assignment_of_guide


@dataclass(frozen=True)
class Habits:
    slant: Slant
    joins: Joins
    tidying: Tidying

    @classmethod
    def learn(cls, hand: Hand, tidying: Tidying) -> "Habits":
        samples = [
            (knots_of(unit_guide(c)), assignment_of(pair.match, hand.written[c]))
            for c, pair in hand.guided.items()
        ]
        return cls(Slant.learn(samples), Joins.learn(samples), tidying)

    def slanted_guide(self, character: str) -> Ink:
        guide = unit_guide(character)
        return guide.moved_to(guide.xy @ self.slant.matrix)

    def filling(self, character: str, run: range) -> Piece:
        """Cuts strokes from the guide, for where no sample has them."""
        guide = assignment_of_guide(self.slanted_guide(character))
        return cut(guide, guide.knots, run, self.tidying, last=False)

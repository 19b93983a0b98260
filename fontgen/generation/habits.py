"""The habits of a hand that all its generated glyphs share."""

from dataclasses import dataclass

from fontgen.core.choices import Region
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
    region: Region

    @classmethod
    def learn(cls, hand: Hand, tidying: Tidying) -> Habits:
        early = hand.settled
        samples = [
            (knots_of(early.forms[c].guide), assignment_of(pair.match, early.written[c]))
            for c, pair in early.guided.items()
        ]
        return cls(Slant.learn(samples), Joins.learn(samples), tidying, hand.region)

    def slanted(self, guide: Ink) -> Ink:
        return guide.moved_to(guide.xy @ self.slant.matrix)

    def filling(self, guide: Ink, run: range) -> Piece:
        """Cuts strokes from the guide, for where no sample has them."""
        own = assignment_of_guide(self.slanted(guide))
        return cut(own, own.knots, run, self.tidying, last=False)

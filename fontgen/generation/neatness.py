"""What the `neatness` setting stands for. Lengths are in character sizes."""

from dataclasses import dataclass, replace

import numpy as np

from fontgen.characters.frequency import frequencies
from fontgen.methods.structure.check import GuideStructure

AS_WRITTEN = 0.5  # the neatness up to which a sample's shape is left alone
USUAL = 3e-5  # the share of text of a middling common character
FAMILIARITY = 0.3  # the power of a character's frequency with which its leeway grows,
FAMILIAR = (0.55, 1.6)  # between these factors
FEW = 60  # samples, below which neatness is raised,
FEW_GAIN = 1.5  # by the most at 20: from 0.5 to 0.75
TRACED_GAIN = 0.36  # from 0.5 to 0.59
SIMPLE = 5  # strokes
SPARE = 0.3  # of the usual ligature and tail


@dataclass(frozen=True)
class Tidying:
    """How far generated ink may depart from its layout, and how much of it is trimmed."""

    leeway: float
    """How far a stroke may stray from the layout."""
    ligature: float
    """The longest join that is kept."""
    tail: float
    """The longest flourish that is kept before or after a line."""
    choosiness: float
    """How much a donor's scrawl counts against it."""
    size: float
    """The share that a written glyph keeps of its difference from the size expected of it."""

    @classmethod
    def at(cls, neatness: float, samples: int, traced: bool = False) -> "Tidying":
        """The tidying for a `neatness` from 0, as the writer scrawls, to 1, their tidiest.

        Between them, few samples call for more tidying: each slip is lent to thousands of glyphs.
        So do strokes `traced` from pictures, where a join is a guess.
        """
        gain = FEW_GAIN * max(1 - samples / FEW, 0) + TRACED_GAIN * traced
        neatness += neatness * (1 - neatness) * min(gain, 1)

        def between(scrawled: float, usual: float, tidiest: float) -> float:
            return float(np.interp(neatness, (0, 0.5, 1), (scrawled, usual, tidiest)))

        return cls(
            leeway=between(0.3, 0.042, 0.02),
            ligature=between(1.5, 0.9, 0.15),
            tail=between(0.4, 0.25, 0.03),
            choosiness=between(0.2, 0.8, 3.0),
            size=between(1.0, 0.5, 0.25),
        )

    def of(self, character: str, structure: GuideStructure) -> "Tidying":
        """Tightens the tidying for a rare character, which a reader is slower to guess.

        A simple one with rivals loses long ligatures too, which pass for strokes: 日 becomes 目.
        """
        familiarity = (frequencies().get(character, 0) / USUAL) ** FAMILIARITY
        leeway = self.leeway * min(max(familiarity, FAMILIAR[0]), FAMILIAR[1])
        kept = SPARE if structure.rivals and len(structure.knots) <= SIMPLE else 1
        return replace(self, leeway=leeway, ligature=kept * self.ligature, tail=kept * self.tail)

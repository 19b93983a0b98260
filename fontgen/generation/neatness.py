"""What the `neatness` setting stands for. Lengths are in character sizes."""

import math
from dataclasses import dataclass, replace

import numpy as np

AS_WRITTEN = 0.5  # the neatness up to which a sample's shape is left alone
USUAL = 3e-5  # the share of text of a middling common character
FAMILIARITY = 0.2  # the power of a character's frequency with which its leeway grows,
FAMILIAR = (0.6, 1.4)  # between these factors
GUESSING = 1.0  # the doubt that is forgiven for each factor of e in a character's frequency,
FORGIVEN = (-2.0, 0.0)  # between these
RARE = 2e-6  # the share of text below which a character is worth less time: together they are 0.25%
TRIES, FEW_TRIES = 8, 3  # choices of donors, and the same for such a character or an alternate
FEW = 60  # samples, below which neatness is raised: with 20, from 0.5 to 0.67
TRACED_LEEWAY, TRACED_CHOOSINESS = 0.2, 7.0  # factors, for traced strokes
EMPHASIS = ((50, 100, 200), (0, 0.0625, 0.25))  # samples, and the emphasis that so many can bear
SIMPLE = 5  # strokes
SPARE = 0.3  # of the usual ligature and tail


@dataclass(frozen=True)
class Tidying:
    """How sure the reader must be of a glyph, how far its ink may stray, and what is trimmed."""

    doubt: float
    """The reader's doubt below which a glyph is taken without another try."""
    limit: float
    """The doubt above which even the best try is tightened, or mended with guide strokes."""
    leeway: float
    """How far a stroke may stray from the layout, until the reader doubts the glyph."""
    ligature: float
    """The longest join that is kept."""
    tail: float
    """The longest flourish that is kept before or after a line."""
    choosiness: float
    """How much a donor's scrawl counts against it."""
    size: float
    """The share that a written glyph keeps of its difference from the size expected of it."""
    emphasis: float
    """The share by which the way that the writer shapes a component is overdone."""
    tries: int = TRIES

    @classmethod
    def at(cls, neatness: float, samples: int, traced: bool = False) -> "Tidying":
        """The tidying for a `neatness` from 0, as the writer scrawls, to 1, their tidiest.

        Between them, few samples call for more tidying: each slip is lent to thousands of glyphs.
        So do strokes `traced` from pictures, of which more are taken for the wrong ones.
        """
        neatness += neatness * (1 - neatness) * max(1 - samples / FEW, 0)

        def between(scrawled: float, usual: float, tidiest: float) -> float:
            return float(np.interp(neatness, (0, 0.5, 1), (scrawled, usual, tidiest)))

        return cls(
            doubt=between(-1.0, -3.9, -6.5),
            limit=between(0.0, -2.2, -4.5),
            leeway=between(0.25, 0.014, 0.007) * TRACED_LEEWAY**traced,
            ligature=between(2.0, 1.5, 0.15),
            tail=between(0.5, 0.4, 0.03),
            choosiness=between(0.1, 0.35, 3.0) * TRACED_CHOOSINESS**traced,
            size=between(1.0, 0.5, 0.25),
            emphasis=0 if traced else float(np.interp(samples, *EMPHASIS)),
        )

    def of(self, share: float, strokes: int, rivals: bool) -> "Tidying":
        """Tightens it for a character with a small `share` of text, which is slower to guess.

        A simple one with `rivals` loses long ligatures too, which pass for strokes: 日 becomes 目.
        """
        share = max(share, RARE)
        forgiven = min(max(GUESSING * math.log(share / USUAL), FORGIVEN[0]), FORGIVEN[1])
        kept = SPARE if rivals and strokes <= SIMPLE else 1
        return replace(
            self,
            doubt=self.doubt + (forgiven if share > RARE else 0),
            limit=self.limit if share > RARE else self.limit / 2,
            leeway=self.leeway * min(max((share / USUAL) ** FAMILIARITY, FAMILIAR[0]), FAMILIAR[1]),
            ligature=kept * self.ligature,
            tail=kept * self.tail,
            tries=TRIES if share > RARE else FEW_TRIES,
        )

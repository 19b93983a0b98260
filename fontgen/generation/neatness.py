"""What the `neatness` setting stands for. Lengths are in character sizes."""

import math
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from fontgen.characters.charset import LEVEL_1, gb2312
from fontgen.characters.frequency import frequencies
from fontgen.core.choices import Region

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
# People write a rare or a dense character with care, and nobody can guess one that is scrawled.
CARE_IF_RARE = (2e-6, 2e-5)  # shares of text that get all the care, and none
CARE_IF_UNTRAINED = (1e-4, 3e-3)  # the same beyond GB2312, where the reader sees fewer faults
CARE_IF_DENSE = (15, 21)  # strokes that get none, and all
CARE_LEVELS = 4  # pieces are cut once for each
CAREFUL = {"leeway": 1e-4, "ligature": 0.004, "tail": 0.002}  # with all the care
CHOOSIER = 3.0  # the choosiness that all the care adds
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
    """The share by which the way that the writer shapes a component is overdone. At -1 it is
    ignored."""
    most_care: float
    """The share that is taken of the care that a character calls for."""
    care: float = 0
    """From 0 to 1: how far a glyph goes from the writer's habits toward the guide's layout."""
    tries: int = TRIES

    @classmethod
    def at(cls, neatness: float, samples: int, traced: bool = False) -> Tidying:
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
            most_care=between(0.0, 1.0, 1.0),
        )

    def of(self, character: str, region: Region, strokes: int, rivals: bool) -> Tidying:
        """Tightens it for a character that is rare in the region, and so slower to guess.

        A simple one with `rivals` loses long ligatures too, which pass for strokes: 日 becomes 目.
        """
        share = frequencies(region).get(character, 0)
        care = self.most_care * _care_for(character, region, share, strokes)
        care, share = round(care * CARE_LEVELS) / CARE_LEVELS, max(share, RARE)
        forgiven = min(max(GUESSING * math.log(share / USUAL), FORGIVEN[0]), FORGIVEN[1])
        kept = SPARE if rivals and strokes <= SIMPLE else 1
        usual = replace(
            self,
            doubt=self.doubt + (forgiven if share > RARE else 0),
            limit=self.limit if share > RARE else self.limit / 2,
            leeway=self.leeway * min(max((share / USUAL) ** FAMILIARITY, FAMILIAR[0]), FAMILIAR[1]),
            ligature=kept * self.ligature,
            tail=kept * self.tail,
            tries=TRIES if share > RARE else FEW_TRIES,
        )
        lengths = {name: getattr(usual, name) for name in CAREFUL}
        tight = {k: min(own, own ** (1 - care) * CAREFUL[k] ** care) for k, own in lengths.items()}
        return replace(usual, care=care, emphasis=(1 + self.emphasis) * (1 - care) - 1, **tight)


def _care_for(character: str, region: Region, share: float, strokes: int) -> float:
    """From 0 to 1: how much care a character calls for. Level 1 is familiar on the mainland."""
    level = _levels().get(character)
    familiar = level == 1 and region is Region.CN
    shares = CARE_IF_RARE if level else CARE_IF_UNTRAINED
    rarity = 0 if familiar else np.interp(math.log(share or 1e-12), np.log(shares), (1, 0))
    return float(max(rarity, np.interp(strokes, CARE_IF_DENSE, (0, 1))))


@cache
def _levels() -> dict[str, int]:
    return dict.fromkeys(gb2312(), 2) | dict.fromkeys(gb2312(LEVEL_1), 1)

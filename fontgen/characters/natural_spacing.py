"""The room that a hand gives each hanzi and full-width mark. Lengths are ems."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from fontgen.characters.marks.blanks import CLOSING, OPENING, PAUSES
from fontgen.characters.marks.spacing import ELLIPSES, RULES, SPACES, is_proportional
from fontgen.characters.marks.vertical import COLUMN
from fontgen.core.ink import Array
from fontgen.core.pen import DEFAULT_PEN

if TYPE_CHECKING:
    from fontgen.core.report import Spacing

GAP = 0.115  # between the ink of two hanzi, where no page shows the writer's own
GAPS = (0.05, 0.14)  # the limits of theirs: a wider one comes of squared paper
BODY = 1.9  # deviations of its ink from the middle, at which the eye finds a hanzi's side
TUCK = 0.3  # the share of ink beyond that, such as a tail, which may reach into the gap
NARROW, AIR = 0.7, 0.16  # each side of a narrower hanzi gets this share of what it lacks
MARGINS = {
    **dict.fromkeys(PAUSES, (0.0, 0.17)),
    **dict.fromkeys(CLOSING, (-0.01, 0.04)),
    **dict.fromkeys(OPENING, (0.04, -0.01)),
}
"""More room before and after a mark."""


def gap_of(pages: Spacing | None) -> float:
    """The gap between the ink of two hanzi: the writer's own, if they have pages."""
    return min(max(pages.gap - DEFAULT_PEN, GAPS[0]), GAPS[1]) if pages else GAP


def is_fitted(character: str) -> bool:
    """False of what is proportional already, and of what must fill its em to join its twin."""
    mark = COLUMN.get(character, character)
    return not (is_proportional(mark) or mark in SPACES or mark in RULES + ELLIPSES)


def natural_sides(characters: Sequence[str], along: Array, offsets: Array, gap: float) -> Array:
    """(characters, 2): where each one's room starts and ends in its em, along the line.

    `along` has that coordinate of points of their ink, which `offsets` part by character.
    """
    starts, counts = offsets[:-1], np.diff(offsets)
    low, high = np.minimum.reduceat(along, starts), np.maximum.reduceat(along, starts)
    middle, square = (np.add.reduceat(power, starts) / counts for power in (along, along**2))
    reach = BODY * np.sqrt(np.maximum(square - middle**2, 0))
    tails = np.column_stack([middle - reach - low, high - middle - reach])
    air = AIR * np.maximum(NARROW - (high - low), 0)[:, None]
    margins = air - np.clip(TUCK * tails, -0.4 * gap, 0.4 * gap)
    for k, character in enumerate(characters):
        if own := MARGINS.get(COLUMN.get(character, character)):
            margins[k] = own
    return np.column_stack([low, high]) + (gap / 2 + margins) * (-1, 1)

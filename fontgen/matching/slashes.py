"""A slash from corner to corner, which the reader can take for a long 撇 or 捺."""

import numpy as np

from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Ink
from fontgen.core.plane import as_complex

# Lengths are in character sizes.
SLOPES = np.radians([*range(24, 68, 2), *range(114, 158, 2)])
STEP = 0.01
BAND, WIDTH = 16, 4  # steps: from the centre to the farthest line, and across one line
WRITTEN = 1.05  # the longest straight diagonal in 97 of 100 cursive characters
BEYOND_GUIDE = 0.15  # by which a hand may lengthen the guide's own, as in 义


def slash_excess(character: str, ink: Ink) -> float:
    """By how much the longest diagonal in a hanzi's ink is longer than anyone writes it."""
    if (longest := _longest_diagonal(ink)) <= WRITTEN:
        return 0.0
    own = _longest_diagonal(unit_guide(character)) + BEYOND_GUIDE
    return max(longest - max(own, WRITTEN), 0.0)


def _longest_diagonal(ink: Ink) -> float:
    """The most ink that lies along one straight line through the middle."""
    xy = ink.placed(1, (0, 0)).resampled(STEP).xy
    turned = np.outer(np.exp(-1j * SLOPES), as_complex(xy)) / STEP
    slope, point = np.nonzero(abs(turned.imag) < BAND)
    near = turned[slope, point]
    # The diagonal has 71 double steps. Rounding can put a point on the band's far edge.
    inked = np.zeros((len(SLOPES), 2 * BAND + 1, 75), bool)
    inked[slope, (near.imag + BAND).astype(int), (near.real / 2 + 37).astype(int)] = True
    lines = np.any([inked[:, k : k + 2 * BAND - WIDTH + 1] for k in range(WIDTH)], axis=0)
    return float(2 * STEP * lines.sum(2).max())

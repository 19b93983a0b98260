"""Stray points: a palm on the screen, or a glitch of the tablet."""

import numpy as np

from fontgen.core.ink import Ink
from fontgen.core.plane import as_complex, as_pairs

MOST = 3  # distinct points that may be stray
FEWEST_KEPT = 6  # distinct points, in two strokes or more: less says nothing of a character's size
FAR = 2.0  # sizes of the rest of the ink, from its box


def without_specks(ink: Ink) -> Ink:
    """A hanzi's ink, less the few points, if any, that lie far from all the rest."""
    distinct = as_pairs(np.unique(as_complex(ink.xy)))
    outward = np.argsort(np.hypot(*(distinct - np.median(distinct, 0)).T), kind="stable")
    for count in range(min(MOST, len(distinct) - FEWEST_KEPT), 0, -1):
        rest = distinct[outward[:-count]]
        low, high = rest.min(0), rest.max(0)
        outside = np.maximum(low - ink.xy, ink.xy - high).max(1)
        near, far = outside <= 0, outside > FAR * (high - low).max()
        if far.any() and np.all(near | far) and len(owners := np.unique(ink.owners[near])) > 1:
            return Ink.of(ink.points[near & (ink.owners == k)] for k in owners)
    return ink

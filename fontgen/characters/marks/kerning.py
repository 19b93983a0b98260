"""How much nearer two ASCII characters stand than their advances say. Lengths are ems."""

import string
from collections.abc import Sequence

import numpy as np

from fontgen.characters.marks.spacing import STEP
from fontgen.core.ink import Array, Ink

KERNED = string.ascii_letters + string.digits + string.punctuation
HEIGHTS = np.arange(-0.06, 1.08, 0.04)  # at which the white between two characters is measured
SLOPE = 0.55  # x for each unit of height, by which ink above or below a point counts as beside it
USUAL = 0.125  # the narrowest white between two plain letters
SHARE = 0.75  # of any more white that is taken out,
MOST = 0.13  # up to this
LEAST_WHITE = 0.035  # a pair that would have less is moved apart
UNSEEN = 0.012  # a smaller change is not made


def kerning(shapes: Sequence[tuple[str, Ink, float]], pen: float = 0) -> tuple[str, Array]:
    """Returns the characters, and what to add to the advance in each pair: (first, second).

    Each shape is a character of KERNED, its lines and its advance. `pen` is how wide the lines are.
    A character may have several shapes, and its pairs then suit the widest parts of them all.
    """
    characters = "".join(dict.fromkeys(character for character, _, _ in shapes))
    before, after = np.full((2, len(characters), len(HEIGHTS)), np.inf)
    for character, ink, advance in shapes:
        x, y = ink.resampled(STEP).xy.T
        away, k = SLOPE * abs(y - HEIGHTS[:, None]), characters.index(character)
        before[k] = np.minimum(before[k], (x + away).min(1))
        after[k] = np.minimum(after[k], (advance - x + away).min(1))
    white = (after[:, None] + before).min(2) - pen
    letters = np.array([character.isalpha() for character in characters], bool)
    nearer = np.clip(SHARE * (white - USUAL), 0, MOST) * (letters[:, None] | letters)
    changes = np.maximum(LEAST_WHITE - white, 0) - nearer
    return characters, np.where(abs(changes) < UNSEEN, 0, changes)

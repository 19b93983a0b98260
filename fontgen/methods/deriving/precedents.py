"""Whether a guide shows the same form as the Song glyph that its strokes were laid along.

Kai and Song shape one stroke differently, and laying a guide on a skeleton succeeds even for 爲 on
為. But the usual differences recur in thousands of characters. One with no precedent is of form.
Lengths are in ems.
"""

from collections.abc import Sequence

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.methods.structure.contacts import MEETING, Contacts
from fontgen.methods.structure.knots import KNOTS, knots_of, warped

ANOTHER_FORM = 0.125  # the strangeness from which a stroke is not the same
STIFFNESS = 0.02  # of the warp that takes up differences of layout
SHAPE, SHORT = 0.2, 0.15  # the weight of the Kai stroke's shape, over its length and this
MOVE, MOVE_SHORT = 0.7, 0.3  # the same for how far each knot lies from its Song partner
HEADING = 0.03  # of the Kai stroke's headings,
TURN = 0.05 * np.array([2.5, 1, 1, 1, 1, 1, 1])  # and of how Song's differ: none begins with a hook
CHANGES = 2 * (2 * KNOTS - 1)  # the first numbers of a comparison, all 0 for two equal strokes
CROSSING = (0.85, 1.25)  # times the arm of a crossing that only Kai has, and that only Song has
ALIKE = 0.06  # comparisons this near are one precedent,
FEWEST = 5  # if there are so many
BATCH = 256


def fitted(guide: Ink, song: Ink) -> Array:
    """The knots of a guide, warped smoothly toward the same strokes on a Song glyph."""
    return warped(knots_of(guide.placed()), knots_of(song), STIFFNESS)


def comparisons(kai: Array, song: Array) -> Array:
    """(strokes, features) how each Song stroke differs from its Kai one, and what that is like."""
    steps = np.diff([kai, song])
    lengths, (own, other) = abs(steps).sum(2).mean(0)[:, None], np.exp(1j * np.angle(steps))
    changes = MOVE * (song - kai) / (lengths + MOVE_SHORT), TURN * (other - own)
    shapes = SHAPE * (kai - kai.mean(1, keepdims=True)) / (lengths + SHORT), HEADING * own
    return np.hstack([*changes, *shapes]).view(float).astype(np.float32)


def learn_precedents(usual: Sequence[Array]) -> Array:
    """A few comparisons that stand for all that recur among `usual`."""
    every, kept = np.concatenate(usual), usual[0][:1]
    for batch in np.array_split(every, len(every) // BATCH + 1):
        kept = np.vstack([kept, batch[_distances(batch, kept).min(1) > ALIKE]])
    parts = np.array_split(every, len(every) // BATCH + 1)
    return kept[sum((_distances(part, kept) < 1.5 * ALIKE).sum(0) for part in parts) >= FEWEST]


def strangeness(guide: Ink, song: Ink, precedents: Array) -> Array:
    """(strokes,) how far each differs beyond any precedent, in its shape or in what it crosses."""
    kai, theirs = fitted(guide, song), knots_of(song)
    compared = comparisons(kai, theirs)
    changes = np.linalg.norm(compared[:, :CHANGES], axis=1)
    shapes = np.minimum(changes, _distances(compared, precedents).min(1))
    depths = np.array([Contacts.of(kai).depths, Contacts.of(theirs).depths])
    crossings = (depths * (depths[::-1] < MEETING)).max(2) * np.array(CROSSING)[:, None]
    return np.maximum(shapes, crossings.max(0))


def _distances(first: Array, second: Array) -> Array:
    squares = (second * second).sum(1) - 2 * first @ second.T + (first * first).sum(1)[:, None]
    return np.sqrt(squares.clip(0))

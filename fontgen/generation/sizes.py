"""How large this writer makes a character, and where it sits in the em."""

from dataclasses import dataclass

import numpy as np

from fontgen.characters.footprint import Footprint
from fontgen.core.ink import Array, Ink
from fontgen.core.pen import DEFAULT_PEN
from fontgen.matching.hand import FILL, Hand

USUAL = (0.88, 5.0)  # ems: a middling template's bulk, and the length of its strokes
PRIOR = np.array([np.log(FILL * USUAL[0]), 1.0, 0.0])  # with no samples, sizes follow the Song font
PRIOR_WEIGHT = np.diag([0.01, 0.3, 1.0])  # in samples
RUNNING = np.array([0.875, 0.86])  # ems: the usual width and height of a template in running text
GAP = 0.2  # between two such neighbours, over their size; the largest then give way, and widen it
WIDENING = 0.3  # the power of a character's narrowness with which it is enlarged
MOST_ZOOM = 1.3  # beyond it, nearly every character would press against the em
ROOM = np.array([0.95, 1.0])  # ems: with the pen, a hanzi all but meets its neighbours
YIELDING = 0.06  # ems short of that, from which a large character gives way
SQUASH = 1.12  # the most by which it gives way on one axis more than on the other


@dataclass(frozen=True)
class Sizes:
    """The size of a writer's characters, as a power law in a template's bulk and stroke length."""

    powers: Array
    zoom: float
    """From the size of the samples, which have air around them, to one that fills the em."""

    @classmethod
    def learn(cls, hand: Hand) -> Sizes:
        pairs, songs = hand.guided.values(), [hand.forms[c].footprint for c in hand.guided]
        traits = np.array([*map(_traits, songs)])
        bulks = np.log([pair.size * Footprint.of(pair.match.sample).bulk for pair in pairs])
        normal = traits.T @ traits + PRIOR_WEIGHT
        powers = PRIOR + np.linalg.solve(normal, traits.T @ (bulks - traits @ PRIOR))
        extents = np.array([pair.size * pair.match.sample.extent for pair in pairs])
        shares = extents / np.maximum([(song.width, song.height) for song in songs], 1e-6)
        usual = RUNNING * np.median([*shares, (FILL, FILL)], axis=0)
        zoom = (1 - DEFAULT_PEN) / (usual[0] + GAP * usual.max())
        return cls(powers, float(np.clip(zoom, 1, MOST_ZOOM)))

    def set_in_em(self, ink: Ink, song: Footprint, own: float = 1, share: float = 0) -> Ink:
        """Sizes and places ink at its expected bulk, or a `share` of the way from that to `own`."""
        body = Footprint.of(ink)
        expected = float(np.exp(_traits(song) @ self.powers))
        bulk = expected * (own / expected) ** share
        scale = self.zoom * bulk / body.bulk
        filling = song.width * (1 - DEFAULT_PEN - GAP) / RUNNING[0]
        scale *= min(max(filling / (scale * ink.extent[0] + 1e-9), 1), MOST_ZOOM) ** WIDENING
        centre = song.centre + scale * (ink.centre - body.centre)
        return within_em(ink.placed(scale * ink.size, centre))


def within_em(ink: Ink) -> Ink:
    """Shrinks and moves ink by as little as keeps it clear of its neighbours.

    Large characters give way gradually, so that they do not all come out the same size.
    """
    extent = np.maximum(ink.extent, 1e-9)
    excess = np.maximum(extent - ROOM + YIELDING, 0)
    scales = 1 - (excess + YIELDING * np.expm1(-excess / YIELDING)) / extent
    scales = np.minimum(scales, SQUASH * scales.min())
    spare = (ROOM - scales * extent) / 2
    centre = 0.5 + np.minimum(np.maximum(ink.centre - 0.5, -spare), spare)
    return ink.stretched(scales, centre)


def _traits(song: Footprint) -> Array:
    return np.log([np.e, song.bulk / USUAL[0], song.length / USUAL[1]])

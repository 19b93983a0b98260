"""How large this writer makes a character, and where it sits in the em."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex
from fontgen.matching.hand import FILL, Pair

USUAL = (0.88, 5.0)  # ems: a middling template's bulk, and the length of its strokes
PRIOR = np.array([np.log(FILL * USUAL[0]), 1.0, 0.0])  # with no samples, sizes follow the Song font
PRIOR_WEIGHT = np.diag([0.01, 0.3, 1.0])  # in samples
RADII = 2.8  # a usual character's longer side, over the root mean square radius of its ink
LARGEST = 0.94  # ems: with the pen's width, the whole em


@dataclass(frozen=True)
class Body:
    """A character's size and centre as the eye takes them: half by its box, and half by its ink.

    By its box alone, one long tail would shrink a character and push it aside.
    """

    bulk: float
    centre: Array

    @classmethod
    def of(cls, ink: Ink) -> "Body":
        z, steps = as_complex(ink.xy), ink.steps
        middles, weights = (z + z[ink.neighbours(-1)]) / 2, steps + 1e-12
        weights /= weights.sum()
        centre = weights @ middles
        variance = weights @ (abs(middles - centre) ** 2 + steps * steps / 12)
        bulk = (ink.size * RADII * variance**0.5) ** 0.5
        return cls(bulk, (ink.centre + np.array([centre.real, centre.imag])) / 2)


@dataclass(frozen=True)
class Sizes:
    """The size of a writer's characters, as a power law in a template's bulk and stroke length."""

    powers: Array

    @classmethod
    def learn(cls, pairs: Iterable[Pair]) -> "Sizes":
        pairs = list(pairs)
        traits = np.array([_traits(pair.template, Body.of(pair.template)) for pair in pairs])
        bulks = np.log([pair.size * Body.of(pair.match.sample).bulk for pair in pairs])
        normal = traits.T @ traits + PRIOR_WEIGHT
        return cls(PRIOR + np.linalg.solve(normal, traits.T @ (bulks - traits @ PRIOR)))

    def set_in_em(self, ink: Ink, template: Ink, own: float = 1, share: float = 0) -> Ink:
        """Sizes and places ink at its expected bulk, or a `share` of the way from that to `own`."""
        body, song = Body.of(ink), Body.of(template)
        expected = float(np.exp(_traits(template, song) @ self.powers))
        bulk = expected * (own / expected) ** share
        scale = min(bulk / body.bulk, LARGEST / ink.size)
        room = (LARGEST - scale * (ink.box[1] - ink.box[0])) / 2
        centre = song.centre + scale * (ink.centre - body.centre)
        return ink.placed(scale * ink.size, 0.5 + np.minimum(np.maximum(centre - 0.5, -room), room))


def _traits(template: Ink, body: Body) -> Array:
    return np.log([np.e, body.bulk / USUAL[0], template.length / USUAL[1]])

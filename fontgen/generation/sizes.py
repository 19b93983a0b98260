"""How large this writer makes a character."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from fontgen.ink import Array, Ink
from fontgen.matching.hand import Pair
from fontgen.matching.scale import FILL

USUAL = (0.88, 5.0)  # ems: a middling template's longer side, and the length of its strokes
PRIOR = np.array([np.log(FILL * USUAL[0]), 1.0, 0.0])  # with no samples, sizes follow the Song font
PRIOR_WEIGHT = np.diag([0.01, 0.3, 1.0])  # in samples
LEEWAY = 1.1  # the factor by which a written glyph may differ from the size expected of it
LARGEST = 0.93  # ems: with the pen's width, the whole em


@dataclass(frozen=True)
class Sizes:
    """A power law in a template's size and in the length of its strokes."""

    powers: Array

    @classmethod
    def learn(cls, pairs: Iterable[Pair]) -> "Sizes":
        rows = np.array([[*_traits(pair.template), np.log(pair.size)] for pair in pairs])
        traits, sizes = rows[:, :-1], rows[:, -1]
        normal = traits.T @ traits + PRIOR_WEIGHT
        return cls(PRIOR + np.linalg.solve(normal, traits.T @ (sizes - traits @ PRIOR)))

    def expected(self, template: Ink) -> float:
        """The longer side, in ems."""
        return min(float(np.exp(_traits(template) @ self.powers)), LARGEST)

    def allowed(self, pair: Pair) -> float:
        """A sample's own size, unless it would stand out from its neighbours."""
        expected = self.expected(pair.template)
        return min(max(pair.size, expected / LEEWAY), expected * LEEWAY, LARGEST)


def _traits(template: Ink) -> Array:
    return np.log([np.e, template.size / USUAL[0], template.length / USUAL[1]])

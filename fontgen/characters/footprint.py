"""The room that a character takes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from fontgen.characters.guides import UNITS
from fontgen.core import resources
from fontgen.core.choices import Region
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex

RADII = 2.8  # a usual character's longer side, over the root mean square radius of its ink


class Footprint(NamedTuple):
    """Its bulk and its centre are as the eye takes them: half by its box, and half by its ink.

    By its box alone, one long tail would shrink a character and push it aside.
    """

    bulk: float
    x: float
    y: float
    width: float
    height: float
    length: float
    """Of all its strokes."""

    @classmethod
    def of(cls, ink: Ink) -> Footprint:
        z, steps = as_complex(ink.xy), ink.steps
        middles, weights = (z + z[ink.neighbours(-1)]) / 2, steps + 1e-12
        weights /= weights.sum()
        centre = weights @ middles
        variance = weights @ (abs(middles - centre) ** 2 + steps * steps / 12)
        x, y = ((ink.centre + np.array([centre.real, centre.imag])) / 2).tolist()
        width, height = ink.extent.tolist()
        return cls(float(ink.size * RADII * variance**0.5) ** 0.5, x, y, width, height, ink.length)

    @property
    def centre(self) -> Array:
        return np.array([self.x, self.y])

    @property
    def size(self) -> float:
        """The longer side of its box."""
        return max(self.width, self.height)


def embedded_footprint(character: str, region: Region) -> Footprint | None:
    """That of its template in the embedded Song font."""
    row = _embedded(region).get(ord(character)) or _embedded(Region.CN).get(ord(character))
    return Footprint._make(number / UNITS for number in row) if row else None


@cache
def _embedded(region: Region) -> dict[int, list[int]]:
    with np.load(resources.RECIPES) as file:
        return {code: row for code, *row in file[f"footprints_{region}"].tolist()}

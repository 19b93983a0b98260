"""Where this writer keeps the pen down between one stroke and the next."""

import random
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from fontgen.generation.donors import Donor
from fontgen.ink import Array

ALIKE = 0.09  # character sizes between two moves of the pen that the writer treats alike
CAUTION = 1.0  # moves taken to be lifted, so that a join needs evidence


@dataclass(frozen=True)
class Joins:
    moves: Array
    """(n,) from the end of a standard stroke to the start of the next."""
    joined: Array
    """(n,) 1 where the writer joined them, else 0."""

    @classmethod
    def learn(cls, donors: Iterable[Donor]) -> "Joins":
        moves, joined = [], []
        for donor in donors:
            knots = donor.standard.knots
            moves += (knots[1:, 0] - knots[:-1, -1]).tolist()
            joined += [(k, k + 1) in donor.joins for k in range(len(knots) - 1)]
        return cls(np.array(moves, complex), np.array(joined, float))

    def among(self, strokes: Iterable[int], standard: Array, seed: str) -> set[int]:
        """Those of `strokes` that are joined to the one before, given a character's knots."""
        return {
            k
            for k in strokes
            if random.Random(f"{seed} {k}").random()
            < self._chance(standard[k, 0] - standard[k - 1, -1])
        }

    def _chance(self, move: complex) -> float:
        apart = self.moves - move
        weights = np.maximum(1 - (apart.real**2 + apart.imag**2) / (2 * ALIKE) ** 2, 0)
        return float(weights @ self.joined / (weights.sum() + CAUTION))

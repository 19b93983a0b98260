"""Where this writer keeps the pen down between one stroke and the next."""

import random
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array
from fontgen.methods.structure.stroke_assignment import StrokeAssignment

ALIKE = 0.09  # character sizes between two moves of the pen that the writer treats alike
RATE = 0.6  # of the writer's own: a join that we draw is straight, and hinders reading more
CAUTION = 1.0  # moves taken to be lifted, so that a join needs evidence


@dataclass(frozen=True)
class Joins:
    moves: Array
    """(n,) from the end of a guide stroke to the start of the next."""
    joined: Array
    """(n,) 1 where the writer joined them, else 0."""

    @classmethod
    def learn(cls, samples: Iterable[tuple[Array, StrokeAssignment]]) -> Joins:
        """Learns from each sample's assignment, beside the knots of its guide."""
        moves, joined = [], []
        for knots, assignment in samples:
            moves += (knots[1:, 0] - knots[:-1, -1]).tolist()
            joined += [(k, k + 1) in assignment.joins for k in range(len(knots) - 1)]
        order = np.argsort(moves, kind="stable")
        return cls(np.array(moves, complex)[order], np.array(joined, float)[order])

    def is_joined(self, stroke: int, knots: Array, seed: str) -> bool:
        """Chooses whether a stroke is joined to the one before, given the guide's `knots`."""
        draw = random.Random(f"{seed} {stroke}").random() / RATE
        return draw < 1 and draw < self._chance(knots[stroke, 0] - knots[stroke - 1, -1])

    def _chance(self, move: complex) -> float:
        # Moves are in order of x, so that those near enough are one slice.
        near = slice(*self.moves.searchsorted([move - 2 * ALIKE, move + 2 * ALIKE]))
        weights = np.maximum(1 - abs(self.moves[near] - move) ** 2 / (2 * ALIKE) ** 2, 0)
        return float(weights @ self.joined[near] / (weights.sum() + CAUTION))

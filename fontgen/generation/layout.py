"""Where each stroke of a character should go, for this writer."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex, as_pairs
from fontgen.generation.donors import Donor
from fontgen.methods.structure.check import GuideStructure
from fontgen.methods.structure.knots import KNOTS, knots_of, radius_of, warped

STIFFNESS = 0.001  # soft enough to move each radical by itself, too stiff to follow a wobble
OWN_SHAPE = 0.7  # the share kept of each stroke's own shape, which that spline leaves out
HALF_TRUST = 80.0  # samples at which the network and the slant alone count the same
SIMPLE = 1.5  # strokes at which they do: the network has seen few simple characters
TILT = 0.5  # of the slant, given again to each stroke: a mean over samples flattens them


@dataclass(frozen=True)
class Slant:
    """The one linear map that best takes guides to this writer's."""

    matrix: Array
    """(2, 2), for row vectors. It keeps areas."""
    samples: int

    @classmethod
    def learn(cls, donors: Iterable[Donor]) -> "Slant":
        guides: list[Array] = []
        written: list[Array] = []
        for donor in donors:
            found = ~np.isnan(donor.assignment.knots)
            for side, knots in ((guides, donor.structure.knots), (written, donor.assignment.knots)):
                side.append(as_pairs(knots[found] - knots[found].sum() / max(found.sum(), 1)))
        x, y = np.concatenate(guides), np.concatenate(written)
        matrix = np.linalg.solve(x.T @ x + np.eye(2), x.T @ y + np.eye(2))
        return cls(matrix / abs(np.linalg.det(matrix)) ** 0.5, len(guides))

    def of(self, knots: Array) -> Array:
        centre = _mean(knots)
        return (
            as_complex(as_pairs(knots.ravel() - centre) @ self.matrix).reshape(knots.shape) + centre
        )


def layout_of(structure: GuideStructure, deformed: Ink, slant: Slant) -> Array:
    """Warps the guide's knots smoothly to where the network puts them.

    A layout that would fail the structural check gives way to a plainer one.
    """
    knots, plain, aims = structure.knots, slant.of(structure.knots), knots_of(deformed)
    learnt = warped(knots, aims, STIFFNESS)
    learnt += OWN_SHAPE * _shapes(aims - learnt)
    learnt = (learnt - _mean(learnt)) * (radius_of(plain) / radius_of(learnt)) + _mean(plain)
    trust = slant.samples / (slant.samples + HALF_TRUST) / (1 + (SIMPLE / len(knots)) ** 2)
    layouts = plain + trust * (learnt - plain) + TILT * _shapes(plain - knots), plain
    return next((layout for layout in layouts if not structure.faults(layout).any()), knots)


def _shapes(moves: Array) -> Array:
    """Takes each stroke's move as a whole out of the moves of its knots."""
    return moves - moves.sum(1, keepdims=True) / KNOTS


def _mean(knots: Array) -> complex:
    return knots.sum() / knots.size  # `mean` takes several times as long

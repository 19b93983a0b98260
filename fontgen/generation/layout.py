"""Where each stroke of a character should go, for this writer."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex, as_pairs
from fontgen.methods.structure.guide_structure import GuideStructure
from fontgen.methods.structure.knots import KNOTS, knots_of, radius_of, warped
from fontgen.methods.structure.stroke_assignment import StrokeAssignment

STIFFNESS = 0.001  # soft enough to move each radical by itself, too stiff to follow a wobble
OWN_SHAPE = 0.7  # the share kept of each stroke's own shape, which that spline leaves out
HALF_TRUST = 15.0  # samples at which the network and the slant alone count the same
SIMPLE = 1.5  # strokes at which they do: the network has seen few simple characters
TILT = 0.5  # of the slant, given again to each stroke: a mean over samples flattens them
USUAL_SLANT = np.array([[0.94, -0.07], [0.05, 1.06]])  # the mean of twenty writers' matrices
EMPHASIS = 0.8  # of a writer's difference from that, which generated glyphs get again,
MOST_EMPHASIS = 0.06  # up to this much shear or stretch: less than one sample differs from the next


@dataclass(frozen=True)
class Slant:
    """The one linear map that best takes guides to this writer's."""

    matrix: Array
    """(2, 2), for row vectors. It keeps areas."""
    samples: int

    @classmethod
    def learn(cls, samples: Iterable[tuple[Array, StrokeAssignment]]) -> Slant:
        """Learns from each sample's assignment, beside the knots of its guide."""
        guides: list[Array] = []
        written: list[Array] = []
        for guide, assignment in samples:
            found = ~np.isnan(assignment.knots)
            for side, knots in ((guides, guide), (written, assignment.knots)):
                side.append(as_pairs(knots[found] - knots[found].sum() / max(found.sum(), 1)))
        x, y = np.concatenate(guides), np.concatenate(written)
        matrix = np.linalg.solve(x.T @ x + np.eye(2), x.T @ y + np.eye(2))
        return cls(matrix / abs(np.linalg.det(matrix)) ** 0.5, len(guides))

    @cached_property
    def trust(self) -> float:
        """From 0 to 1: how far so many samples can be believed."""
        return self.samples / (self.samples + HALF_TRUST)

    @cached_property
    def emphasis(self) -> Array:
        """(2, 2) the map that takes a character further from the usual slant, this writer's way."""
        difference = np.linalg.solve(USUAL_SLANT, self.matrix) - np.eye(2)
        return np.eye(2) + (EMPHASIS * self.trust * difference).clip(-MOST_EMPHASIS, MOST_EMPHASIS)

    def of(self, knots: Array) -> Array:
        centre = _mean(knots)
        return (
            as_complex(as_pairs(knots.ravel() - centre) @ self.matrix).reshape(knots.shape) + centre
        )


def layout_of(structure: GuideStructure, deformed: Ink, slant: Slant) -> Array:
    """Warps the guide's knots smoothly to where the network puts them.

    A layout that leans toward another character gives way to a plainer one.
    """
    knots, plain, aims = structure.knots, slant.of(structure.knots), knots_of(deformed)
    learnt = warped(knots, aims, STIFFNESS)
    learnt += OWN_SHAPE * _shapes(aims - learnt)
    learnt = (learnt - _mean(learnt)) * (radius_of(plain) / radius_of(learnt)) + _mean(plain)
    trust = slant.trust / (1 + (SIMPLE / len(knots)) ** 2)
    full = plain + trust * (learnt - plain) + TILT * _shapes(plain - knots)
    return next((layout for layout in (full, plain) if not structure.leans_to_rival(layout)), knots)


def _shapes(moves: Array) -> Array:
    """Takes each stroke's move as a whole out of the moves of its knots."""
    return moves - moves.sum(1, keepdims=True) / KNOTS


def _mean(knots: Array) -> complex:
    return knots.sum() / knots.size  # `mean` takes several times as long

"""Moving a piece of ink onto a layout, with as little harm to the hand as will do."""

import math

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.kernels import dot, helper, kernel, lean_kernel
from fontgen.generation.pieces import Piece
from fontgen.methods.structure.knots import KNOTS

SMALL = 0.003  # added to variances in scaling, so that a dot keeps its size
STIFF = 0.06  # added to each axis's variance in stretching: squeezing ink changes its slant
BENDING = 0.4  # the share of a pull that bends a stroke; the rest moves, tilts and lengthens it
SWEEP = 1.5  # times the leeway, for a glyph's last stroke: a quick hand lets that one run on
WHOLE = 0.4  # the power of a piece's strokes with which its leeway grows: a long one is all its own
USUAL = 3  # strokes in a piece

_RAMP = np.vander(np.arange(KNOTS), 2)
_LIMP = BENDING * np.eye(KNOTS) + (1 - BENDING) * _RAMP @ np.linalg.pinv(_RAMP)


def place(piece: Piece, layout: Array, leeway: float) -> tuple[Array, Array]:
    """Scales a piece onto the knots of a layout, and returns its points and its knots.

    Each stroke is then pulled toward the layout, the harder the farther it strays past `leeway`.
    """
    points, knots = np.empty_like(piece.points), np.empty_like(piece.knots)
    leeways = np.full(len(layout), leeway * (len(layout) / USUAL) ** WHOLE)
    leeways[-1] *= SWEEP if piece.last else 1
    own = piece.points, piece.leaders, piece.ranks, piece.knots
    _place(*own, layout, leeways, _LIMP, points, knots, np.zeros(knots.shape, complex))
    return points, knots


@lean_kernel
def _place(
    ink: Array,
    leaders: Array,
    ranks: Array,
    own: Array,
    layout: Array,
    leeways: Array,
    limp: Array,
    points: Array,
    knots: Array,
    moves: Array,
) -> None:
    centre, aim, scale = _fit(own, layout)
    for s in range(len(own)):
        leeway, distance = leeways[s], 0.0
        for i in range(KNOTS):
            knots[s, i] = aim + _scaled(own[s, i] - centre, scale)
        for i in range(KNOTS):
            for j in range(KNOTS):
                moves[s, i] += (layout[s, j] - knots[s, j]) * (limp[j, i] if leeway else i == j)
            distance += dot(moves[s, i], moves[s, i]) / KNOTS
        strength = 1 - leeway / (math.sqrt(leeway * leeway + distance) + 1e-12)
        for i in range(KNOTS):
            moves[s, i] *= strength
            knots[s, i] += moves[s, i]
    for p in range(len(ink)):
        points[p] = aim + _scaled(ink[p] - centre, scale)
        rank = int(ranks[p])
        a, b, share = leaders[rank], leaders[min(rank + 1, len(leaders) - 1)], ranks[p] - rank
        points[p] += moves[a // KNOTS, a % KNOTS] * (1 - share)
        points[p] += moves[b // KNOTS, b % KNOTS] * share


@kernel
def scaled_onto(knots: Array, layout: Array) -> Array:
    """Scales knots onto a layout as `place` does, and pulls none."""
    centre, aim, scale = _fit(knots, layout)
    scaled = np.empty_like(knots)
    for s in range(len(knots)):
        for i in range(KNOTS):
            scaled[s, i] = aim + _scaled(knots[s, i] - centre, scale)
    return scaled


@helper
def _fit(own: Array, layout: Array) -> tuple[complex, complex, complex]:
    """The centres of both, and the scale for each axis that gives the first the other's spread."""
    (centre, x, y), (aim, aim_x, aim_y) = _moments(own), _moments(layout)
    even = (aim_x + aim_y + SMALL) / (x + y + SMALL)
    scale = complex(
        math.sqrt(even * (aim_x + STIFF) / (x * even + STIFF)),
        math.sqrt(even * (aim_y + STIFF) / (y * even + STIFF)),
    )
    return centre, aim, scale


@helper
def _moments(knots: Array) -> tuple[complex, float, float]:
    """The centre, and the variance on each axis."""
    centre, x, y, share = 0j, 0.0, 0.0, 1 / knots.size
    for z in knots.flat:
        centre, x, y = centre + z * share, x + z.real * z.real * share, y + z.imag * z.imag * share
    return centre, x - centre.real * centre.real, y - centre.imag * centre.imag


@helper
def _scaled(z: complex, scale: complex) -> complex:
    return complex(z.real * scale.real, z.imag * scale.imag)

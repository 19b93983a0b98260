"""Moving a piece of ink onto a layout, with as little harm to the hand as will do."""

import numpy as np

from fontgen.generation.pieces import Piece
from fontgen.ink import Array
from fontgen.structure.knots import KNOTS

SMALL = 0.003  # added to variances in scaling, so that a dot keeps its size
STIFF = 0.06  # added to each axis's variance in stretching: squeezing ink changes its slant
BENDING = (
    0.5  # the share of a pull that bends a stroke; the rest only moves, tilts and lengthens it
)
SHIFTING = 0.7  # a power of the pull's strength: moving a whole stroke costs the hand the least

_RAMP = np.vander(np.arange(KNOTS), 2)
_LIMP = (BENDING * np.eye(KNOTS) + (1 - BENDING) * _RAMP @ np.linalg.pinv(_RAMP)).astype(complex)


def place(piece: Piece, layout: Array, leeway: Array) -> tuple[Array, Array]:
    """The piece's points and knots, scaled onto the knots of the layout.

    Each stroke is then pulled toward the layout, the harder the farther it strays past its leeway.
    """
    onto = _fitting(piece.knots, layout)
    knots = _mapped(piece.knots, *onto)
    away = layout - knots
    away = np.where(leeway[:, None] > 0, away @ _LIMP, away)
    distance = np.sqrt((away.real**2 + away.imag**2).sum(1) / KNOTS)
    strength = (1 - leeway / (np.hypot(leeway, distance) + 1e-12))[:, None]
    shift = away.sum(1, keepdims=True) / KNOTS
    moves = shift * strength**SHIFTING + (away - shift) * strength
    followed = piece.follows @ moves.view(float).reshape(-1, 2)
    return _mapped(piece.points, *onto) + followed.view(complex)[:, 0], knots + moves


def _fitting(knots: Array, wanted: Array) -> tuple[float, float, complex]:
    """The scale of each axis, and the shift, that give `knots` the place and extent of `wanted`."""
    (centre, x, y), (aim, aim_x, aim_y) = _moments(knots), _moments(wanted)
    even = (aim_x + aim_y + SMALL) / (x + y + SMALL)
    scale_x = (even * (aim_x + STIFF) / (x * even + STIFF)) ** 0.5
    scale_y = (even * (aim_y + STIFF) / (y * even + STIFF)) ** 0.5
    return scale_x, scale_y, aim - complex(centre.real * scale_x, centre.imag * scale_y)


def _moments(knots: Array) -> tuple[complex, float, float]:
    """The centre, and the variance on each axis."""
    z = knots.ravel()
    centre, count = complex(z.sum()) / len(z), len(z)
    return (
        centre,
        z.real @ z.real / count - centre.real**2,
        z.imag @ z.imag / count - centre.imag**2,
    )


def _mapped(z: Array, scale_x: float, scale_y: float, shift: complex) -> Array:
    return z.real * scale_x + z.imag * (scale_y * 1j) + shift

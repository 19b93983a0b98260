"""Thin-plate splines over the em square.

The spline's centres are a fixed grid, not the points being moved. A fit is then one small ridge
regression whose size does not grow with the character.
"""

import numpy as np
from scipy.linalg import null_space
from scipy.linalg.lapack import dposv

from fontgen.core.ink import Array
from fontgen.core.plane import squared_distances

GRID = 6  # centres along each side: fine enough to move one radical without its neighbour
AFFINE_SHARE = 0.5  # of the stiffness, holding the linear part: keeps 一 from collapsing


def _kernel(a: Array, b: Array) -> Array:
    squared = squared_distances(a, b)
    return squared * np.log(squared + 1e-30) / 2


def _bending_modes(centres: Array) -> Array:
    """(centres, centres - 3) kernel weights without an affine part, each of unit energy."""
    free = null_space(np.column_stack([np.ones(len(centres)), centres]).T)
    lower = np.linalg.cholesky(free.T @ _kernel(centres, centres) @ free)
    return free @ np.linalg.inv(lower).T


_CENTRES = np.mgrid[0 : 1 : GRID * 1j, 0 : 1 : GRID * 1j].reshape(2, -1).T
_MODES = _bending_modes(_CENTRES)
_PENALTY = np.diag([1e-6, AFFINE_SHARE, AFFINE_SHARE] + [1.0] * _MODES.shape[1])


class Spline:
    """The thin-plate warps of one set of points."""

    def __init__(self, points: Array) -> None:
        """`points` is (n, 2), in or near the unit square."""
        self.points = points
        bends = _kernel(points, _CENTRES) @ _MODES
        self.basis = np.column_stack([np.ones(len(points)), points - 0.5, bends])
        self._modes = self.basis.T.copy()

    def toward(self, targets: Array, stiffness: float, weights: Array | None = None) -> Array:
        """(n, 2) the points under the warp that best takes them to `targets` (paper, eq. 1).

        It minimizes the weighted mean squared distance plus `stiffness` times the bending energy.
        """
        weighted = self._modes if weights is None else self._modes * weights.astype(float)
        normal = weighted.dot(self.basis) + stiffness * len(targets) * _PENALTY
        _, coefficients, _ = dposv(normal.T, weighted.dot(targets - self.points), lower=True)
        return self.points + self.basis.dot(coefficients)

"""Moving lines, and their widths, until a round pen along them draws the ink's own edge.

A skeleton bends at every crossing and stops short of every tip. The edge does not: each of its
points is one radius from the nearest place that the pen passed. Lengths are in character sizes.
"""

import numpy as np
from scipy.linalg import solveh_banded
from scipy.spatial import KDTree

from fontgen.core.ink import Array, Ink

SPACING = 0.016  # between the points that are fitted
ROUNDS = 5
# Weights, beside one for the pull of one side of a line on one point.
STIFF = 2.0  # against bending,
CORNER = 0.002  # and the bend from one point to the next at which half of that is given up
STEADY = 8.0  # against a change of width from one point to the next
USUAL = 0.1  # toward the usual width, so that two merged lines do not pass for one wide one
DAMPING = 0.1  # against moving far in one round
FAR = 1.0  # radii beyond the pen at which a point of the edge counts half: it may be a blot's


def fit_to_edge(lines: Ink, edge: Array, step: float) -> Ink:
    """Fits `lines`, with their widths, to the (m, 2) points of an `edge`, `step` apart."""
    lines = lines.resampled(SPACING)
    usual = float(np.median(KDTree(lines.xy).query(edge)[0]))
    state = np.column_stack([lines.xy, np.full(len(lines.xy), usual)])
    for _ in range(ROUNDS):
        lines = Ink(state, lines.offsets).resampled(SPACING)
        state = lines.points + _moves(lines, edge, step / SPACING, usual)
        state[:, 2] = state[:, 2].clip(usual / 4)
        usual = float(np.median(state[:, 2]))
    return Ink(state * (1, 1, 2), lines.offsets)


def _moves(lines: Ink, edge: Array, share: float, usual: float) -> Array:
    """(n, 3) one Gauss-Newton step in x, y and radius, whose normal equations are banded."""
    state, count = lines.points, len(lines.points)
    distances, nearest = KDTree(lines.xy, balanced_tree=False).query(edge)
    outward = (edge - lines.xy[nearest]) / (distances[:, None] + 1e-9)
    slopes, gaps = np.column_stack([outward, np.ones(len(edge))]), distances - state[nearest, 2]
    pulls = slopes * (share / (1 + (gaps / (FAR * usual)) ** 2))[:, None]

    band, wanted = np.zeros((7, count, 3)), np.zeros((count, 3))
    for i in range(3):
        wanted[:, i] = np.bincount(nearest, pulls[:, i] * gaps, count)
        for j in range(i, 3):
            band[j - i, :, i] = np.bincount(nearest, pulls[:, i] * slopes[:, j], count)
    band[0] += DAMPING, DAMPING, USUAL
    wanted[:, 2] += USUAL * (usual - state[:, 2])

    bends, swells = np.diff(lines.xy, 2, axis=0), np.diff(state[:, 2:], axis=0)
    stiff = STIFF / (1 + (bends**2).sum(1) / CORNER**2) * (lines.owners[2:] == lines.owners[:-2])
    steady = STEADY * (lines.owners[1:] == lines.owners[:-1])
    for axes, taps, weights, excess in (
        (slice(0, 2), (1, -2, 1), stiff[:, None], bends),
        (slice(2, 3), (-1, 1), steady[:, None], swells),
    ):
        for i, tap in enumerate(taps):
            wanted[i : i + len(excess), axes] -= tap * weights * excess
            for j in range(i, len(taps)):
                band[3 * (j - i), i : i + len(excess), axes] += tap * taps[j] * weights
    return solveh_banded(band.reshape(7, -1), wanted.ravel(), lower=True).reshape(-1, 3)

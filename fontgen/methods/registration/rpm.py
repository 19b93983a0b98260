"""TPS-RPM: robust point matching by softassign and deterministic annealing (paper, section 2.1)."""

from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.kernels import lean_kernel
from fontgen.methods.registration.tps import Spline

OUTLIER = 0.02  # the affinity below which a point would rather match nothing
BALANCING = 4  # row and column normalizations at each temperature; they carry over to the next
FLAT = 0.03  # added to each spread before it is stretched, so that 一 stays flat
LEAST_LOGIT = -40.0  # keeps exponentials out of the subnormal range, which is slow
SQUARINGS = 8


@dataclass(frozen=True)
class Annealing:
    """How the match sharpens while the warp softens."""

    first_reach: float
    last_reach: float
    """The distance over which points attract each other: the square root of the temperature."""
    stiffness: float
    """The spline's stiffness for each unit of temperature."""
    steps: int


def register(source: Array, target: Array, prior: Array, annealing: Annealing) -> Array:
    """Warps the (n, 2) `source` onto the (m, 2) `target`, and returns where its points go.

    `prior` is (n, m): the log of how well each pair agrees in anything but position, at most 0.
    """
    spline, warped, (n, m) = Spline(source), source, prior.shape
    reaches = np.linspace(
        np.log(annealing.first_reach), np.log(annealing.last_reach), annealing.steps
    )
    carried = np.array([*target.T, np.ones(m)], np.float32)
    share, outlier = np.float32(n / m), np.float32(OUTLIER)  # the mass that a target may take
    prior, columns = prior.astype(np.float32, order="C"), np.ones(m, np.float32)
    affinity = np.empty_like(prior)
    for temperature in np.exp(2 * reaches).tolist():
        _affinities(warped.astype(np.float32, order="C"), carried, prior, temperature, affinity)
        for _ in range(BALANCING):
            rows = np.reciprocal(affinity.dot(columns) + outlier)
            columns = share / (rows.dot(affinity) + outlier)
        *sums, pull = map(affinity.dot, carried * columns)  # quicker than one product of matrices
        partners = (sums / pull).T
        warped = spline.toward(partners, annealing.stiffness * temperature, pull / (pull + outlier))
    return warped


@lean_kernel
def _affinities(points: Array, axes: Array, prior: Array, temperature: float, out: Array) -> None:
    """exp(prior - squared distance / temperature), from each of (n, 2) points to each of `axes`.

    The exponential is taken as (1 + x / 256) ** 256, which is several times as quick. Down to the
    affinity of an outlier, that is within 3% of it.
    """
    cooling, step = np.float32(1 / temperature), np.float32(1 / 2**SQUARINGS)
    for i in range(len(points)):
        x, y = points[i, 0], points[i, 1]
        for j in range(axes.shape[1]):
            dx, dy = axes[0, j] - x, axes[1, j] - y
            logit = max(prior[i, j] - (dx * dx + dy * dy) * cooling, np.float32(LEAST_LOGIT))
            power = np.float32(1) + logit * step
            for _ in range(SQUARINGS):
                power *= power
            out[i, j] = power


def spread_like(source: Array, target: Array) -> Array:
    """Gives points the mean and spread of others. One long tail would mislead their boxes."""
    scales = (target.std(0) + FLAT) / (source.std(0) + FLAT)
    return (source - source.mean(0)) * scales + target.mean(0)

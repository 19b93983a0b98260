"""TPS-RPM: robust point matching by softassign and deterministic annealing (paper, section 2.1)."""

from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array
from fontgen.methods.registration.tps import Spline

OUTLIER = 0.02  # the affinity below which a point would rather match nothing
BALANCING = 4  # row and column normalizations at each temperature; they carry over to the next
FLAT = 0.03  # added to each spread before it is stretched, so that 一 stays flat
LEAST_LOGIT = -40.0  # keeps exponentials out of the subnormal range, which is slow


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
    # The product of these two is minus the squared distances.
    moving, lifted = np.ones((n, 4), np.float32), np.full((4, m), -1, np.float32)
    lifted[:2], lifted[3] = 2 * target.T, -(target**2).sum(1)
    carried = np.ones((m, 3), np.float32)
    carried[:, :2] = target
    share, outlier = np.float32(n / m), np.float32(OUTLIER)  # the mass that a target may take
    prior, columns = prior.astype(np.float32, order="C"), np.ones(m, np.float32)
    affinity, least = np.empty_like(prior), np.full_like(prior, LEAST_LOGIT)
    for temperature in np.exp(2 * reaches).tolist():
        moving[:, :2], moving[:, 2] = warped, warped[:, 0] ** 2 + warped[:, 1] ** 2
        np.dot(moving, lifted / temperature, out=affinity)
        affinity += prior
        np.exp(np.maximum(affinity, least, out=affinity), out=affinity)
        for _ in range(BALANCING):
            rows = np.reciprocal(affinity.dot(columns) + outlier)
            columns = share / (rows.dot(affinity) + outlier)
        sums = affinity.dot(carried * columns[:, None])
        partners, pull = sums[:, :2] / sums[:, 2:], sums[:, 2]
        warped = spline.toward(partners, annealing.stiffness * temperature, pull / (pull + outlier))
    return warped


def spread_like(source: Array, target: Array) -> Array:
    """Gives points the mean and spread of others. One long tail would mislead their boxes."""
    return (source - source.mean(0)) * (target.std(0) + FLAT) / (
        source.std(0) + FLAT
    ) + target.mean(0)

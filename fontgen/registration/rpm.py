"""TPS-RPM: robust point matching by softassign and deterministic annealing (paper, section 2.1)."""

from dataclasses import dataclass

import numpy as np

from fontgen.ink import Array
from fontgen.registration.tps import Spline

OUTLIER = 0.02  # the affinity below which a point would rather match nothing
BALANCING = 4  # row and column normalizations at each temperature; they carry over to the next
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


@dataclass(frozen=True)
class Registration:
    warped: Array
    """(n, 2) the source points under the final warp."""
    matches: Array
    """(n, m) how much source point i belongs to target point j. The rest of a row is outlier."""


def register(source: Array, target: Array, prior: Array, annealing: Annealing) -> Registration:
    """Warp (n, 2) `source` onto (m, 2) `target`.

    `prior` is (n, m): the log of how well each pair agrees in anything but position, at most 0.
    """
    spline, warped = Spline(source), source
    lifted = np.vstack([2 * target.T, -(target**2).sum(1)]).astype(np.float32)
    moving = np.ones((len(source), 3), np.float32)
    share = len(source) / len(target)  # the mass that each target point may take
    prior, columns = prior.astype(np.float32), np.ones(len(target), np.float32)
    for reach in np.geomspace(annealing.first_reach, annealing.last_reach, annealing.steps):
        temperature = float(reach) ** 2
        moving[:, :2] = warped
        logits = moving @ lifted  # with the next line, minus the squared distances
        logits -= (warped**2).sum(1, keepdims=True).astype(np.float32)
        logits *= 1 / temperature
        logits += prior
        affinity = np.exp(np.maximum(logits, LEAST_LOGIT, out=logits), out=logits)
        for _ in range(BALANCING):
            rows = 1 / (affinity @ columns + OUTLIER)
            columns = share / (rows @ affinity + OUTLIER)
        pull = affinity @ columns
        partners = affinity @ (target * columns[:, None]) / pull[:, None]
        warped = spline.toward(partners, annealing.stiffness * temperature, pull / (pull + OUTLIER))
    return Registration(warped, affinity * columns / (pull + OUTLIER)[:, None])

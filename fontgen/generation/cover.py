"""Choosing few, long, well-fitting runs to cover a character. Costs are in units of one run."""

from dataclasses import dataclass

import numpy as np

from fontgen.generation.runs import FILLING, LONGEST
from fontgen.ink import Array

PARTING = 0.15  # for each two strokes that touch or cross, and go to different runs
TOUCHING = 0.03  # character sizes
BLAME = 0.8  # added to a run that had a fault, before the next try


@dataclass(frozen=True)
class Run:
    first: int
    count: int
    slot: int | None
    """Which of the donors kept for these strokes; None where a standard stroke fills in."""


def best_cover(costs: Array, depths: Array) -> list[Run]:
    """`costs` is from `find_runs`, and `depths` from the standard form's contacts."""
    touching = np.triu(depths > -TOUCHING, 1)
    parting = (PARTING * np.cumsum(np.append(0, touching.sum(1) - touching.sum(0)))).tolist()
    least, slots = (1 + costs.min(2)).tolist(), costs.argmin(2).tolist()
    totals, lasts = [0.0], []
    for end in range(1, len(costs) + 1):
        total, first = min(
            (totals[k] + least[k][end - k - 1], k) for k in range(max(end - LONGEST, 0), end)
        )
        filled = totals[-1] + FILLING
        totals.append(min(total, filled) + parting[end])
        lasts.append(
            Run(first, end - first, slots[first][end - first - 1])
            if total < filled
            else Run(end - 1, 1, None)
        )
    runs = [lasts[-1]]
    while runs[0].first:
        runs.insert(0, lasts[runs[0].first - 1])
    return runs


def blamed(costs: Array, runs: list[Run], at_fault: Array) -> Array:
    """`costs`, raised for each run that holds a stroke at fault."""
    costs = costs.copy()
    for run in runs:
        if run.slot is not None and at_fault[run.first : run.first + run.count].any():
            costs[run.first, run.count - 1, run.slot] += BLAME
    return costs

"""Choosing few, long, well-fitting runs to make up a character. Costs are in units of one run."""

from math import inf
from typing import NamedTuple

import numpy as np

from fontgen.core.ink import Array
from fontgen.generation.runs import FILLING, LONGEST

PARTING = 0.15  # for each two strokes that touch or cross, and go to different runs
TOUCHING = 0.03  # character sizes
BLAME = 0.8  # added to a run that had a fault, before the next try


class Run(NamedTuple):
    first: int
    strokes: int
    slot: int | None
    """Which of the donors kept for these strokes; None where a guide stroke fills in."""


def choose_runs(costs: Array, depths: Array) -> list[Run]:
    """Returns the cheapest series of runs that has each of the character's strokes once.

    `costs` is from `find_runs`, and `depths` from the contacts of the guide.
    """
    numbers = np.arange(len(depths))
    opened = ((depths > -TOUCHING) * np.sign(numbers - numbers[:, None])).sum(1)
    parting = [0.0, *(PARTING * opened.cumsum()).tolist()]
    least, slots = (1 + costs.min(2)).tolist(), costs.argmin(2).tolist()
    totals, lasts = [0.0], []
    for end in range(1, len(costs) + 1):
        total, first = inf, 0
        for k in range(max(end - LONGEST, 0), end):
            if (cost := totals[k] + least[k][end - k - 1]) < total:
                total, first = cost, k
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
    """Returns `costs`, raised for each run that holds a stroke at fault."""
    costs = costs.copy()
    for run in runs:
        if run.slot is not None and at_fault[run.first : run.first + run.strokes].any():
            costs[run.first, run.strokes - 1, run.slot] += BLAME
    return costs

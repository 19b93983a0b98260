"""Choosing few, long, well-fitting runs to make up a character. Costs are in units of one run."""

import random
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from fontgen.core.ink import Array
from fontgen.generation.runs import FILLING, LONGEST

PARTING = 0.15  # for each two strokes that touch or cross, and go to different runs
TOUCHING = 0.03  # character sizes
WEAR = 0.6  # the most that is added to a run each time that it is chosen
PATIENCE = 8  # choices in a row that were all made before, after which there is no other


class Run(NamedTuple):
    first: int
    strokes: int
    slot: int | None
    """Which of the donors kept for these strokes; None where a guide stroke fills in."""


def covers(costs: Array, depths: Array, seed_text: str) -> Iterator[tuple[Run, ...]]:
    """Yields different series of runs that have each stroke once: the cheapest, then others.

    `costs` is from `find_runs`, and `depths` from the contacts of the guide.
    """
    numbers = np.arange(len(depths))
    opened = ((depths > -TOUCHING) * np.sign(numbers - numbers[:, None])).sum(1)
    parting = [0.0, *(PARTING * opened.cumsum()).tolist()]
    costs, draw, made, repeats = costs.copy(), random.Random(seed_text), set(), 0
    while repeats < PATIENCE:
        runs = _cheapest(costs, parting)
        repeats = repeats + 1 if runs in made else 0
        if not repeats:
            made.add(runs)
            yield runs
        for run in runs:
            if run.slot is not None:
                costs[run.first, run.strokes - 1, run.slot] += WEAR * draw.random()


def _cheapest(costs: Array, parting: list[float]) -> tuple[Run, ...]:
    """`parting` is the cost of a cut before each stroke."""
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
    return tuple(runs)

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


class Covers:
    """The ways to cover a character: series of runs that have each of its strokes once."""

    def __init__(self, costs: Array, depths: Array) -> None:
        """`costs` is from `find_runs`, and `depths` from the contacts of the guide."""
        numbers = np.arange(len(depths))
        opened = ((depths > -TOUCHING) * np.sign(numbers - numbers[:, None])).sum(1)
        self._costs, self._parting = costs, [0.0, *(PARTING * opened.cumsum()).tolist()]
        self._first, self._totals = _cheapest(costs, self._parting)
        self._dearest = self._totals[-1]

    def drawn(self, seed_text: str) -> Iterator[tuple[Run, ...]]:
        """Yields different ones: the cheapest, then others."""
        yield (runs := self._first)
        costs, draw, made, repeats = self._costs.copy(), random.Random(seed_text), {runs}, 0
        while repeats < PATIENCE:
            for run in runs:
                if run.slot is not None:
                    costs[run.first, run.strokes - 1, run.slot] += WEAR * draw.random()
            runs, totals = _cheapest(costs, self._parting)
            self._dearest = max(self._dearest, totals[-1])
            repeats = repeats + 1 if runs in made else 0
            if not repeats:
                made.add(runs)
                yield runs

    def limits(self) -> Array:
        """(strokes, LONGEST) the cost of each run, above which it could not have been drawn so far.

        A run reaches its last stroke at some excess over the cheapest way there. The excesses of a
        cover's runs are never negative, and add up to its own over the cheapest cover.
        """
        totals, count = np.array(self._totals), len(self._costs)
        ends = np.minimum(np.arange(count)[:, None] + np.arange(1, LONGEST + 1), count)
        return (totals - self._parting)[ends] - totals[:-1, None] + (self._dearest - totals[-1] - 1)


def _cheapest(costs: Array, parting: list[float]) -> tuple[tuple[Run, ...], list[float]]:
    """The cheapest cover, and the least cost of covering no strokes, the first, and so on.

    `parting` is the cost of a cut before each stroke.
    """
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
    return tuple(runs), totals

"""What the bank of donors offers for one character."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.generation.donors import DonorBank
from fontgen.generation.placing import scaled_onto
from fontgen.generation.run_choice import Run
from fontgen.generation.runs import find_runs
from fontgen.methods.structure.stroke_table import Strokes

NEARLY, NEARLY_EACH = 0.8, 0.25  # the cost, and more for each stroke, by which a good donor may lag
CAUTION = 2.0  # donors that the network's layout counts as


@dataclass(frozen=True)
class Offers:
    bank: DonorBank
    costs: Array
    starts: Array
    """These two are from `find_runs`."""

    @classmethod
    def of(cls, bank: DonorBank, guide: Ink, plain: int, choosier: float = 0) -> "Offers":
        """Finds the best runs for all but the first `plain` strokes, left to the guide."""
        handicaps = bank.handicaps + choosier * bank.scrawls if choosier else bank.handicaps
        costs, starts = find_runs(Strokes.of(guide), bank.strokes, handicaps)
        costs[:plain] = np.inf
        return cls(bank, costs, starts)

    def start_of(self, run: Run) -> int:
        """Where in the bank a run starts."""
        return int(self.starts[run.first, run.strokes - 1, run.slot])

    def habitual(self, layout: Array, runs: Iterable[Run], emphasis: float) -> Array:
        """Moves each run of a layout toward the mean of the ways in which the writer wrote it.

        The network smooths away how a writer shapes a component. The mean keeps what their samples
        agree on, and not the accidents of one, so ink that is pulled to it stays in their hand.
        The move is made longer by the share `emphasis`.
        """
        moved = layout.copy()
        for first, count, _ in (run for run in runs if run.slot is not None):
            costs, own = self.costs[first, count - 1], layout[first : first + count]
            starts = self.starts[
                first, count - 1, costs < costs.min() + NEARLY + NEARLY_EACH * count
            ]
            ways = (
                scaled_onto(self.bank.knots[k : k + count], own) for k in sorted(starts.tolist())
            )
            moved[first : first + count] = sum(ways, CAUTION * own) / (CAUTION + len(starts))
        return layout + (1 + emphasis) * (moved - layout)

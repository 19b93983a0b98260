"""What the bank of donors offers for one character."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.generation.donors import DonorBank
from fontgen.generation.placing import scaled_onto
from fontgen.generation.run_choice import Covers, Run
from fontgen.generation.runs import LONGEST, find_runs
from fontgen.methods.structure.guide_structure import GuideStructure
from fontgen.methods.structure.stroke_table import Strokes

NEARLY, NEARLY_EACH = 0.8, 0.25  # the cost, and more for each stroke, by which a good donor may lag
CAUTION = 2.0  # donors that the network's layout counts as
MARGIN = 1e-4  # of a cost, for rounding


@dataclass(frozen=True)
class Demand:
    """Which runs of any donor, present or future, bear on a glyph. No other can change it."""

    limits: Array = field(default_factory=lambda: np.empty((0, LONGEST), np.float32))
    """(strokes, LONGEST) the cost up to which a run does. Empty where donors play no part."""
    choosier: float = 0
    """The choosiness that the glyph adds to that of the bank."""


@dataclass(frozen=True)
class Offers:
    bank: DonorBank
    costs: Array
    starts: Array
    """These two are from `find_runs`."""
    covers: Covers
    choosier: float
    averaged: Array
    """(strokes, LONGEST) the cost below which `habitual` has looked at a run's donors."""

    @classmethod
    def of(
        cls, bank: DonorBank, guide: Ink, structure: GuideStructure, choosier: float = 0
    ) -> Offers:
        """Finds the best runs for all but the strokes that must stay plain."""
        costs, starts = find_runs(Strokes.of(guide), bank.strokes, bank.prices(choosier))
        costs[: structure.plain] = np.inf
        covers, averaged = Covers(costs, structure.contacts.depths), np.full(costs.shape[:2], -1.0)
        return cls(bank, costs, starts, covers, choosier, averaged)

    @property
    def demand(self) -> Demand:
        """That of all that was drawn and averaged so far."""
        limits = np.minimum(np.maximum(self.covers.limits(), self.averaged), self.costs[..., -1])
        return Demand((limits + MARGIN).astype(np.float32), self.choosier)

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
            self.averaged[first, count - 1] = limit = costs[0] + NEARLY + NEARLY_EACH * count
            starts = self.starts[first, count - 1, costs < limit]
            ways = (
                scaled_onto(self.bank.knots[k : k + count], own) for k in sorted(starts.tolist())
            )
            moved[first : first + count] = sum(ways, CAUTION * own) / (CAUTION + len(starts))
        return layout + (1 + emphasis) * (moved - layout)

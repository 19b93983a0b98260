"""Which characters teach most: those whose runs of strokes best supply all the others."""

import heapq
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from fontgen.characters.frequency import frequencies
from fontgen.characters.guides import unit_guide
from fontgen.core.choices import Region
from fontgen.core.ink import Array
from fontgen.generation.runs import FILLING, LONGEST, find_runs
from fontgen.methods.structure.stroke_table import Strokes

EVENNESS = 0.3  # the power of its frequency by which a character's cover counts: rare ones matter
PAUSE = 30.0  # strokes: the cost of one more character, since a dense one lends more than it takes


class Cover:
    """How well the strokes of some wanted characters are supplied by those that are written."""

    def __init__(self, wanted: Sequence[str], region: Region) -> None:
        self._region, self._shares = region, frequencies(region)
        strokes = [Strokes.of(unit_guide(c, region)) for c in wanted]
        counts = np.array([len(part.room) for part in strokes])
        shares = np.array([self._shares[c] for c in wanted]) ** EVENNESS
        self.lent_by = partial(_stroke_costs, Strokes.joined(strokes), region)
        self._weights = np.repeat(shares / shares.sum() / counts, counts)
        self._costs = np.full(counts.sum(), FILLING, np.float32)

    def add(self, lent: Array) -> None:
        np.minimum(self._costs, lent, out=self._costs)

    def best_first(self, lent: dict[str, Array], in_text: float = 0) -> Iterator[tuple[str, float]]:
        """Yields each candidate with its gain for the effort, and takes it to be written.

        `lent` is from `lent_by`. Every stroke's cost falling by 1 gains 1, and all text being as
        written gains `in_text`.
        """
        efforts = {c: len(unit_guide(c, self._region)) + PAUSE for c in lent}

        def entry(c: str) -> tuple[float, str]:
            gain = self._weights @ np.maximum(self._costs - lent[c], 0) + in_text * self._shares[c]
            return -gain / efforts[c], c

        # Gains only fall, so one that is still the greatest when computed afresh is the greatest.
        queue = sorted(map(entry, lent))
        while queue:
            fresh = entry(heapq.heappop(queue)[1])
            if queue and queue[0] < fresh:
                heapq.heappush(queue, fresh)
            else:
                self.add(lent[fresh[1]])
                yield fresh[1], -fresh[0]


def _stroke_costs(wanted: Strokes, region: Region, character: str) -> Array:
    """For each wanted stroke, its share of the cost of that character's best run through it."""
    donor = Strokes.of(unit_guide(character, region))
    runs, _ = find_runs(wanted, donor, np.zeros((len(donor.room), LONGEST)), kept=1)
    costs, longer = np.full((2, len(wanted.room)), FILLING)
    for back in reversed(range(min(LONGEST, len(donor.room)))):
        longer = np.minimum(longer, (1 + runs[:, back, 0]) / (back + 1))
        costs[back:] = np.minimum(costs[back:], longer[: len(costs) - back])
    return costs.astype(np.float32)

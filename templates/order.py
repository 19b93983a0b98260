"""Compute the order in which characters are best written: `python templates/order.py`.

Each next character is the one that gains most for the effort of writing it. It gains by lending
runs of strokes that cover other characters better than any before. After the first hundred, it also
gains by appearing in text itself.
"""

import heapq
import os
import textwrap
from functools import partial

import numpy as np

from fontgen.characters.charset import gb2312
from fontgen.characters.frequency import frequencies
from fontgen.characters.guides import unit_guide
from fontgen.core import resources
from fontgen.core.ink import Array
from fontgen.core.parallel import parallel_map
from fontgen.generation.runs import FILLING, LONGEST, Strokes, find_runs
from fontgen.generation.writing_list import TEACHERS

LEVEL_1 = range(0xB0, 0xD8)
EVENNESS = 0.3  # the power of its frequency by which a character's cover counts: rare ones matter
FAMILIAR = 2500  # frequent characters that may be TEACHERS: people copy others, not in their hand
IN_TEXT = 0.12  # the worth of all text being as written; every stroke's cost falling by 1 has 1
PAUSE = 30.0  # strokes: the cost of one more character, since a dense one lends more than it takes


def stroke_costs(wanted: Strokes, donor: Strokes) -> Array:
    """For each wanted stroke, its share of the cost of the donor's best run through it."""
    runs, _ = find_runs(wanted, donor, np.zeros((len(donor.room), LONGEST)), kept=1)
    costs, longer = np.full((2, len(wanted.room)), FILLING)
    for back in reversed(range(min(LONGEST, len(donor.room)))):
        longer = np.minimum(longer, (1 + runs[:, back, 0]) / (back + 1))
        costs[back:] = np.minimum(costs[back:], longer[: len(costs) - back])
    return costs.astype(np.float32)


def ordered(characters: str, frequency: dict[str, float]) -> str:
    strokes = [Strokes.of(unit_guide(c)) for c in characters]
    counts = np.array([len(part.room) for part in strokes])
    shares = np.array([frequency[c] for c in characters])
    weights = np.repeat(shares**EVENNESS / (shares**EVENNESS).sum() / counts, counts)
    compare = partial(stroke_costs, Strokes.joined(strokes))
    lent = parallel_map(compare, strokes, os.cpu_count() or 1, "Comparing strokes")
    costs = np.full(len(weights), FILLING, np.float32)

    def entry(k: int, in_text: float) -> tuple[float, int]:
        gain = weights @ np.maximum(costs - lent[k], 0) + in_text * shares[k]
        return -gain / (counts[k] + PAUSE), k

    order, ranked = "", np.argsort(-shares, kind="stable").tolist()
    for count, among, in_text in ((TEACHERS, ranked[:FAMILIAR], 0), (len(ranked), ranked, IN_TEXT)):
        # Gains only fall, so one that is still the greatest when computed afresh is the greatest.
        queue = sorted(entry(k, in_text) for k in among if characters[k] not in order)
        while len(order) < count:
            fresh = entry(heapq.heappop(queue)[1], in_text)
            if queue and queue[0] < fresh:
                heapq.heappush(queue, fresh)
            else:
                order += characters[fresh[1]]
                np.minimum(costs, lent[fresh[1]], out=costs)
    return order


def main() -> None:
    frequency = frequencies()
    common = ordered(gb2312(LEVEL_1), frequency)
    rest = sorted(set(gb2312()) - set(common), key=lambda c: (-frequency[c], c))
    resources.WRITING_LIST.write_text(textwrap.fill(common + "".join(rest), 50) + "\n", "utf-8")


if __name__ == "__main__":
    main()

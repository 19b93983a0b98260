"""How a writer sets characters beside each other."""

from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np

from fontgen.characters.guides import guide_of
from fontgen.core.report import Spacing
from fontgen.methods.reader.read import is_hanzi
from fontgen.samples.pages.occurrences import Occurrence

FEWEST = 5  # gaps that say anything
CAUTION = 2  # characters of the page's usual size that count in each line's
QUARTILES = 1.349  # deviations between them, for a normal distribution


def line_sizes(taken: Sequence[Occurrence]) -> dict[int, float]:
    """The size of a usual hanzi in each line, allowing for those that are small by nature."""
    sizes = [(one.line, _full_size(one)) for one in taken if is_hanzi(one.character)]
    usual = [float(np.median([size for _, size in sizes]))] * CAUTION
    return {
        line: float(np.median([*usual, *(size for _, size in own)]))
        for line, own in groupby(sizes, lambda pair: pair[0])
    }


def spacing_of(taken: Sequence[Occurrence], columns: bool) -> Spacing | None:
    """`taken` is in reading order. Returns None where too few hanzi stand side by side."""
    hanzi = [one for one in taken if is_hanzi(one.character)]
    ems = line_sizes(hanzi)
    usual = float(np.median([one.ink.size / ems[one.line] for one in hanzi]))
    gaps, wanders = [], []
    for line, own in groupby(hanzi, lambda one: one.line):
        row, size = list(own), usual * ems[line]
        pairs = (pair for pair in pairwise(row) if pair[1].spot == pair[0].spot + 1)
        gaps += [(right.box[0, 0] - left.box[1, 0]) / size for left, right in pairs]
        if len(row) > 3:
            x, y = np.array([one.box.mean(0) for one in row]).T
            wanders += list((y - np.polynomial.Polynomial.fit(x, y, 1)(x)) / size)
    if min(len(gaps), len(wanders)) < FEWEST:
        return None
    return Spacing(
        columns=columns,
        gaps=len(gaps),
        gap=round(float(np.median(gaps)), 3),
        gap_deviation=_deviation(gaps),
        size_deviation=_deviation([_full_size(one) / ems[one.line] for one in hanzi]),
        wander=_deviation(wanders),
    )


def _full_size(one: Occurrence) -> float:
    """Its size over its guide's, in which 口 is smaller than 国."""
    guide = guide_of(one.character)
    return one.ink.size / (guide.size if guide else 1)


def _deviation(values: Sequence[float]) -> float:
    return round(float(np.ptp(np.percentile(values, (25, 75))) / QUARTILES), 3)

"""Sharing out the pieces of a line among its characters.

The recognizer says roughly where each character is. Gaps in the ink suggest a few ways to cut it
out, our own reader reads each, and the cheapest series wins. Costs are in units of its doubt.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.methods.reader.read import Reading, is_hanzi, read_inks
from fontgen.samples.pages.lines import Line
from fontgen.samples.pages.pieces import Piece

WIDTHS = {"hanzi": 1.0, "letter": 0.55, "mark": 0.35}  # in characters, as are these:
REACH = 0.6  # of its width: the farthest from its spot that a character's edge is expected
STRAYING = 0.2  # from the expected border to a gap in the ink, at a cost of 1, and so on squared
OVERLAP = 0.15  # by which two neighbours overlap, at a cost of 1
SEVERING = 1.5  # for each blob that is shared
WIDEST = 1.75  # of any character
UNCLAIMED = 6.0  # for each character size of line that belongs to no character
BROAD, BROADER = 0.8, 4.0  # the width from which a hanzi costs more, and how much for each size
DROPPED = 20.0  # for a character that gets no ink
EDGES, WAYS, NEARLY = 4, 5, 4.5  # places tried for an edge; ways for a character, and their costs
MARK_DOUBT = 0.3  # the share that counts of the doubt of a letter or a mark, which are much alike
WORST = 12.0  # the doubt past which ink is no more wrong


@dataclass(frozen=True)
class Cut:
    """One way to cut a character out of its line."""

    spot: int
    start: int
    end: int
    """It has the line's pieces[start:end]."""
    cost: float
    """Of its two edges."""
    width: float
    """Along the line."""
    ink: Ink
    reading: Reading | None = None


def borders_of(line: Line) -> Array:
    """The x at which each two neighbours are expected to meet."""
    x, widths = np.array([(spot.x, _width(spot.label)) for spot in line.spots]).T
    return x[:-1] + np.diff(x) * widths[:-1] / (widths[:-1] + widths[1:])


def ways_to_cut(line: Line, pieces: Sequence[Piece]) -> Iterator[Cut]:
    """Yields the likely ways for each character in turn, the cheapest first, and not yet read."""
    if not pieces:
        return
    before = np.maximum.accumulate([-inf, *(piece.right for piece in pieces)])
    after = np.minimum.accumulate([inf, *(piece.left for piece in pieces[::-1])])[::-1]
    tangles = SEVERING * _shared_blobs(pieces) + (before - after).clip(0) / (OVERLAP * line.size)
    low, high = np.minimum(before, after), np.maximum(before, after)
    overlapping = before > after
    low[overlapping] = high[overlapping] = (low + high)[1:-1][overlapping[1:-1]] / 2

    def edges(x: float) -> list[tuple[float, int]]:
        costs = tangles + ((x - np.clip(x, low, high)) / (STRAYING * line.size)) ** 2
        return [(float(costs[k]), int(k)) for k in costs.argsort(kind="stable")[:EDGES]]

    borders = [-inf, *borders_of(line), inf]
    for number, spot in enumerate(line.spots):
        reach = REACH * _width(spot.label) * line.size
        ways = sorted(
            (left + right, start, end)
            for left, start in edges(max(borders[number], spot.x - reach))
            for right, end in edges(min(borders[number + 1], spot.x + reach))
            if start < end and before[end] - after[start] < WIDEST * line.size
        )
        for cost, start, end in ways[:WAYS]:
            if cost < ways[0][0] + NEARLY:
                strokes = (stroke for piece in pieces[start:end] for stroke in piece.strokes)
                yield Cut(number, start, end, cost, before[end] - after[start], Ink.of(strokes))


def upright(ink: Ink, turns: int) -> Ink:
    """Turns ink by so many quarters, clockwise."""
    return ink.moved_to(ink.xy @ np.linalg.matrix_power(np.array([[0, 1], [-1, 0]]), turns))


def read_cuts(cuts: Sequence[Cut], asked: Sequence[str], turns: int) -> list[Cut]:
    readings = read_inks([upright(cut.ink, turns) for cut in cuts], [False] * len(cuts), asked)
    return [replace(cut, reading=reading) for cut, reading in zip(cuts, readings, strict=True)]


def least_doubt(cut: Cut) -> float:
    """Of the characters that it was read as. 0 where the reader knows none."""
    return min(min(cut.reading.doubts.values(), default=0), WORST) if cut.reading else 0


def cheapest_series(line: Line, pieces: Sequence[Piece], cuts: Sequence[Cut]) -> list[Cut]:
    """Chooses at most one of `cuts` for each character, so that no two share a piece."""
    drawn = UNCLAIMED * np.cumsum([0, *(piece.length for piece in pieces)]) / line.size
    series: list[tuple[float, list[Cut]]] = [(0, [])]  # what each saves, against cutting nothing
    for cut in cuts:
        fitting = (s for s in series if not s[1] or _follows(cut, s[1][-1]))
        saved, before = max(fitting, key=lambda s: s[0])
        doubt = least_doubt(cut) * (1 if is_hanzi(line.spots[cut.spot].label) else MARK_DOUBT)
        own = DROPPED + drawn[cut.end] - drawn[cut.start] - cut.cost - doubt
        own -= BROADER * max(cut.width / line.size - BROAD, 0)
        series.append((saved + own, [*before, cut]))
    return max(series, key=lambda s: s[0])[1]


def _follows(cut: Cut, other: Cut) -> bool:
    return cut.spot > other.spot and cut.start >= other.end


def _width(character: str) -> float:
    return WIDTHS["hanzi" if is_hanzi(character) else "letter" if character.isalnum() else "mark"]


def _shared_blobs(pieces: Sequence[Piece]) -> Array:
    """(pieces + 1,) how many blobs have pieces both before and from each place."""
    places = {piece.blob: k for k, piece in reversed(list(enumerate(pieces)))}
    counts = np.zeros(len(pieces) + 1)
    for blob, last in {piece.blob: k for k, piece in enumerate(pieces)}.items():
        counts[places[blob] + 1 : last + 1] += 1
    return counts

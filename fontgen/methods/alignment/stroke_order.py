"""Which span of a sample's ink is which stroke, in whatever order they were written."""

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.kernels import kernel

OUT_OF_TURN = 1.3  # the cost of a stroke that does not follow its predecessor in the guide's order
BEAM = 16  # partial answers kept at each place in the ink


def choose_spans(gains: Array) -> tuple[Array, float]:
    """Chooses the spans, no two overlapping, that gain most together. Returns the gain too.

    `gains` is from `span_gains`. The spans are (strokes, 3): the first segment, the number of
    segments (0 for a stroke that was not written), and whether the stroke runs backward.
    """
    places = len(gains) + 1
    scores = np.full((places, BEAM), -np.inf)
    used, ways, parents = np.zeros((3, places, BEAM), np.int64)
    scores[0, 0], ways[0, 0] = 0, -1
    _search(gains, scores, used, ways, parents)
    spans = np.zeros((gains.shape[1] // 2, 3), np.int64)
    place, slot = places - 1, int(scores[-1].argmax())
    while place:
        before, parent = divmod(int(parents[place, slot]), BEAM)
        if used[place, slot] != used[before, parent]:
            spans[ways[place, slot] >> 1] = before, place - before, ways[place, slot] & 1
        place, slot = before, parent
    return spans, float(scores[-1].max())


@kernel
def _search(gains: Array, scores: Array, used: Array, ways: Array, parents: Array) -> None:
    """A beam search along the ink. Its state is the set of strokes used, and the last of them."""
    worst = np.zeros(len(scores), np.int64)  # the slot to give up next, at each place
    for place in range(len(gains)):
        for way in range(-1, gains.shape[1]):  # -1 passes over one segment of loose ink
            bit = 0 if way < 0 else 1 << (way >> 1)
            for j in range(1 if way < 0 else gains.shape[2]):
                if way >= 0 and gains[place, way, j] <= 0:
                    continue
                end = place + j + 1
                for slot in range(BEAM):
                    score, last = scores[place, slot], ways[place, slot]
                    if way >= 0:
                        score += gains[place, way, j]
                        score -= OUT_OF_TURN if way >> 1 != (last >> 1) + 1 else 0.0
                        last = way
                    if used[place, slot] & bit or score <= scores[end, worst[end]]:
                        continue
                    strokes, to = used[place, slot] | bit, worst[end]
                    for rival in range(BEAM):
                        if used[end, rival] == strokes and ways[end, rival] == last:
                            to = rival
                    if score > scores[end, to]:
                        scores[end, to], used[end, to], ways[end, to] = score, strokes, last
                        parents[end, to] = place * BEAM + slot
                        for rival in range(BEAM):
                            if scores[end, rival] < scores[end, worst[end]]:
                                worst[end] = rival
